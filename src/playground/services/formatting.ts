import { isValidFormat } from "numfmt";
import type { Area, Grid, Style } from "../workbook/workbook";
import { expectArguments, isColor, isCount, oneOf } from "./service";

type Range = GoogleAppsScript.Spreadsheet.Range;

/** What Google reports for a cell with no number format. */
export const AUTOMATIC_FORMAT = "0.###############";
export const WRAP_STRATEGIES = ["WRAP", "OVERFLOW", "CLIP"] as const;
export const BORDER_STYLES = ["DOTTED", "DASHED", "SOLID", "SOLID_MEDIUM", "SOLID_THICK", "DOUBLE"] as const;

/** Checks a setter's argument and gives the style that it sets. */
type Setter = (value: unknown) => Style;

function setter(key: keyof Style, accepts: (value: unknown) => boolean): Setter {
  return (value) => {
    expectArguments(value === null || accepts(value), value);
    return { [key]: value };
  };
}

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

/** `setX(value)` for each X here, and on a Range also `setXs(values)`. */
const setters = {
  setBackground: setter("background", isColor),
  setFontColor: setter("fontColor", isColor),
  setFontFamily: setter("fontFamily", isText),
  setFontSize: setter("fontSize", isCount),
  setFontStyle: setter("fontStyle", oneOf(["normal", "italic"])),
  setFontWeight: setter("fontWeight", oneOf(["normal", "bold"])),
  setHorizontalAlignment: setter("horizontal", oneOf(["left", "center", "normal", "right"])),
  setVerticalAlignment: setter("vertical", oneOf(["top", "middle", "bottom"])),
  setWrapStrategy: setter("wrap", oneOf(WRAP_STRATEGIES)),
  setWrap: (wrap) => {
    expectArguments(typeof wrap === "boolean", wrap);
    return { wrap: wrap ? "WRAP" : "OVERFLOW" };
  },
  setNumberFormat: (format) => {
    expectArguments(isText(format) && isValidFormat(format), format);
    return { format: format === AUTOMATIC_FORMAT || format === "General" ? null : (format as string) };
  },
} satisfies Partial<Record<keyof Range, Setter>>;

export function checkShape(area: Area, data: unknown[][]): void {
  expectArguments(Array.isArray(data) && data.every(Array.isArray), data);
  const check = (axis: string, found: number, wanted: number): void => {
    if (found === wanted) return;
    throw new Error(
      `The number of ${axis} in the data does not match the number of ${axis} in the range. The data has ${found} but the range has ${wanted}.`,
    );
  };
  check("rows", data.length, area.rows);
  for (const row of data) check("columns", row.length, area.columns);
}

function setBorder(grid: Grid, area: Area, args: unknown[]): void {
  const [top, left, bottom, right, vertical, horizontal, color, style] = args;
  expectArguments(
    args.length === 6 ||
      (args.length === 8 && (color === null || isColor(color)) && oneOf([...BORDER_STYLES, null])(style)),
    ...args,
  );
  const line = { color: String(color ?? "#000000"), style: String(style ?? "SOLID") };
  grid.style(area, (row, column) => {
    const sides = {
      top: row === 0 ? top : horizontal,
      bottom: row === area.rows - 1 ? bottom : horizontal,
      left: column === 0 ? left : vertical,
      right: column === area.columns - 1 ? right : vertical,
    };
    const changed = Object.entries(sides).filter(([, drawn]) => drawn !== null);
    return Object.fromEntries(changed.map(([side, drawn]) => [side, drawn ? line : null]));
  });
}

/** The setters that Range and RangeList share. */
export function uniformSetters<T>(grid: Grid, areas: Area[], self: () => T): Partial<T> {
  const methods: Record<string, (...args: unknown[]) => T> = {
    setBorder(...args) {
      for (const area of areas) setBorder(grid, area, args);
      return self();
    },
  };
  for (const [name, toStyle] of Object.entries(setters)) {
    methods[name] = (value) => {
      const style = toStyle(value);
      for (const area of areas) grid.style(area, () => style);
      return self();
    };
  }
  return methods as Partial<T>;
}

/** The setters that take one value per cell, which only Range has. */
export function cellwiseSetters(grid: Grid, area: Area, self: () => Range): Partial<Range> {
  const methods = Object.entries(setters).map(([name, toStyle]) => [
    `${name.replace(/y$/, "ie")}s`,
    (values: unknown[][]) => {
      checkShape(area, values);
      const styles = values.map((row) => row.map((value) => toStyle(value)));
      grid.style(area, (row, column) => styles[row][column]);
      return self();
    },
  ]);
  return Object.fromEntries(methods);
}

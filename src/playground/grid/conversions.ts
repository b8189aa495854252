import {
  BorderStyleTypes,
  CellValueType,
  HorizontalAlign,
  type ICellData,
  type IRange,
  type IStyleData,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/presets";
import { lastColumn, lastRow } from "../workbook/area";
import { typeText } from "../workbook/typed-text";
import type { Area, Side, StoredCell, Style } from "../workbook/workbook";

export function toUniverRange(area: Area): IRange {
  return {
    startRow: area.row - 1,
    startColumn: area.column - 1,
    endRow: lastRow(area) - 1,
    endColumn: lastColumn(area) - 1,
  };
}

export function fromUniverRange({ startRow, startColumn, endRow, endColumn }: IRange): Area {
  return {
    row: startRow + 1,
    column: startColumn + 1,
    rows: endRow - startRow + 1,
    columns: endColumn - startColumn + 1,
  };
}

function valueType(value: StoredCell["value"]): CellValueType {
  if (typeof value === "number") return CellValueType.NUMBER;
  if (typeof value === "boolean") return CellValueType.BOOLEAN;
  // Univer retypes plain text that looks like something else whenever its cell is touched.
  const looksTyped = value.startsWith("=") || typeText(value, "en_US").value !== value;
  return looksTyped ? CellValueType.FORCE_STRING : CellValueType.STRING;
}

export function toUniverCell({ value, formula, format }: StoredCell): ICellData {
  const cell: ICellData = { f: formula ?? null, si: null, p: null, v: null };
  if (!formula && value !== "") Object.assign(cell, { v: value, t: valueType(value) });
  if (format) cell.s = { n: { pattern: format } };
  return cell;
}

export function fromUniverValue(cell: ICellData | null | undefined): StoredCell["value"] {
  if (cell?.t === CellValueType.BOOLEAN) return Boolean(cell.v);
  return cell?.v ?? cell?.p?.body?.dataStream.trimEnd() ?? "";
}

const HORIZONTAL = {
  left: HorizontalAlign.LEFT,
  center: HorizontalAlign.CENTER,
  right: HorizontalAlign.RIGHT,
};
const VERTICAL = { top: VerticalAlign.TOP, middle: VerticalAlign.MIDDLE, bottom: VerticalAlign.BOTTOM };
const WRAP = { WRAP: WrapStrategy.WRAP, OVERFLOW: WrapStrategy.OVERFLOW, CLIP: WrapStrategy.CLIP };
const LINES: Record<string, BorderStyleTypes> = {
  DOTTED: BorderStyleTypes.DOTTED,
  DASHED: BorderStyleTypes.DASHED,
  SOLID: BorderStyleTypes.THIN,
  SOLID_MEDIUM: BorderStyleTypes.MEDIUM,
  SOLID_THICK: BorderStyleTypes.THICK,
  DOUBLE: BorderStyleTypes.DOUBLE,
};

const lookUp = (table: Record<string, number>) => (value: string) => table[value] ?? null;

/** Each property's key in Univer, and its value there. */
const PROPERTIES: Record<Exclude<keyof Style, Side>, [keyof IStyleData, (value: never) => unknown]> = {
  format: ["n", (pattern: string) => ({ pattern })],
  fontWeight: ["bl", (weight: string) => Number(weight === "bold")],
  fontStyle: ["it", (style: string) => Number(style === "italic")],
  fontFamily: ["ff", String],
  fontSize: ["fs", Number],
  fontColor: ["cl", (rgb: string) => ({ rgb })],
  background: ["bg", (rgb: string) => ({ rgb })],
  wrap: ["tb", lookUp(WRAP)],
  horizontal: ["ht", lookUp(HORIZONTAL)],
  vertical: ["vt", lookUp(VERTICAL)],
};

export function toUniverStyle({ top, left, bottom, right, ...properties }: Style): IStyleData {
  const style: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(properties)) {
    const [key, convert] = PROPERTIES[name as keyof typeof PROPERTIES];
    style[key] = value === null ? null : convert(value as never);
  }
  const sides = Object.entries({ t: top, l: left, b: bottom, r: right })
    .filter(([, line]) => line !== undefined)
    .map(([side, line]) => [side, line && { s: LINES[line.style], cl: { rgb: line.color } }]);
  if (sides.length > 0) style.bd = Object.fromEntries(sides);
  return style;
}

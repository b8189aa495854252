import { isBlank } from "./cell";
import { CellRefusal } from "./cell-problem";
import { classify } from "./classify";
import { type Column, cellAt, placeOf, quote, usedLength } from "./column";
import { unitAlone } from "./heading";
import { looksMistyped, TOTAL_PLACEHOLDER } from "./special-text";
import { isKnownUnit, unitKey } from "./units";

/** Where the data lie, between the titles and header above and the footnotes below. */
export interface DataRows {
  start: number;
  end: number;
  /** The row of the header, or −1. */
  headerRow: number;
  /** The header text of a column in these rows; empty if it has none. */
  headerOf(column: Column): string;
}

/** An error cell counts as a value here, so that it is refused rather than skipped. */
type Role = "blank" | "marker" | "words" | "value";

const NEIGHBOURS = [1, -1, 2, -2, 3, -3];

function textAt(column: Column, i: number): string {
  return isBlank(cellAt(column, i)) ? "" : String(cellAt(column, i)).trim();
}

function unitAt(column: Column, i: number): string {
  const content =
    i >= 0 && i < column.rows.length ? classify(cellAt(column, i), column.range.clock) : undefined;
  return content?.kind === "number-text" ? unitKey(content.unit) : "";
}

function roleAt(column: Column, i: number): Role {
  const content = classify(cellAt(column, i), column.range.clock);
  if (content.kind === "blank" || content.kind === "marker") return content.kind;
  if (content.kind === "text" || content.kind === "total")
    return textAt(column, i) === TOTAL_PLACEHOLDER ? "marker" : "words";
  if (content.kind !== "number-text" || content.unit === "" || isKnownUnit(content.unit)) return "value";
  // "2019 sales" is a header, but "3 apples" next to "5 apples" is a value.
  return NEIGHBOURS.some((step) => unitAt(column, i + step) === unitKey(content.unit)) ? "value" : "words";
}

function isUnitRow(columns: Column[], i: number): boolean {
  return (
    i > 0 &&
    columns.every((column) => textAt(column, i - 1) && (!textAt(column, i) || unitAlone(textAt(column, i))))
  );
}

/** The last and fullest row of words before the data. A title row such as "Year: | 2024" does not end the search. */
function findHeaderRow(columns: Column[], length: number): number {
  let headerRow = -1;
  let wordsNeeded = 1;
  for (let i = 0; i < length; i++) {
    const roles = columns.map((column) => roleAt(column, i));
    if (roles.every((role) => role === "value")) break;
    const words = roles.filter((role) => role === "words").length;
    if (roles.includes("value")) wordsNeeded = columns.length;
    else if (words >= wordsNeeded || (words > 0 && headerRow === i - 1 && isUnitRow(columns, i))) {
      headerRow = i;
      wordsNeeded = words;
    }
  }
  return headerRow;
}

/** Footnotes are rows of words below a blank row. Words directly below the data are left in, to be refused. */
function findEnd(columns: Column[], start: number, length: number): number {
  const isData = (i: number): boolean =>
    columns.some((column) => {
      const role = roleAt(column, i);
      return role === "value" || role === "marker" || (role === "words" && looksMistyped(textAt(column, i)));
    });
  let end = length;
  while (end > start && !isData(end - 1)) end--;
  while (end < length && columns.some((column) => !isBlank(cellAt(column, end)))) end++;
  return end;
}

function refuseDoubtfulTop(columns: Column[], headerRow: number, start: number): void {
  const firstWords = headerRow < 0 ? start : headerRow;
  const mistyped = columns.find(
    (column) => roleAt(column, firstWords) === "words" && looksMistyped(textAt(column, firstWords)),
  );
  if (mistyped) throw new CellRefusal({ kind: "header-or-data", ...quote(mistyped, firstWords) });

  const worded = columns.find(
    (column) => roleAt(column, start) === "words" && (headerRow < 0 || !textAt(column, headerRow)),
  );
  const valued = columns.find((column) => roleAt(column, start) === "value");
  if (!worded || !valued) return;
  throw new CellRefusal({
    kind: "lone-header",
    ...quote(worded, start),
    other: placeOf(valued, start),
    rows: worded.rows.length,
  });
}

export function findDataRows(columns: Column[]): DataRows {
  const length = Math.max(...columns.map(usedLength));
  const headerRow = findHeaderRow(columns, length);
  let firstFilled = headerRow + 1;
  while (firstFilled < length && columns.every((column) => isBlank(cellAt(column, firstFilled))))
    firstFilled++;
  if (firstFilled >= length) throw new CellRefusal({ kind: "no-numbers", range: columns[0].range.name });
  refuseDoubtfulTop(columns, headerRow, firstFilled);

  const start = headerRow < 0 ? firstFilled : headerRow + 1;
  const hasUnitRow = isUnitRow(columns, headerRow);
  return {
    start,
    end: findEnd(columns, start, length),
    headerRow,
    headerOf(column) {
      if (!hasUnitRow) return headerRow < 0 ? "" : textAt(column, headerRow);
      const unit = unitAlone(textAt(column, headerRow));
      return textAt(column, headerRow - 1) + (unit ? ` (${unit})` : "");
    },
  };
}

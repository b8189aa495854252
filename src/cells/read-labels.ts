import { isDate } from "./cell";
import { CellRefusal } from "./cell-problem";
import { type Column, cellAt, quote } from "./column";
import { isErrorText, isMissingMarker, isTotalLabel, TOTAL_PLACEHOLDER } from "./special-text";

/** One column of categories: `values` index `levels`, and are NaN where the label is missing. */
export interface ColumnLabels {
  values: Float64Array;
  /** In order of first appearance, and spelt as then. */
  levels: string[];
  totalRows: number[];
}

function labelAt(column: Column, row: number): string {
  const cell = cellAt(column, row);
  if (!isDate(cell)) return String(cell ?? "").trim();
  const [day, time] = new Date(column.range.clock(cell.getTime())).toISOString().split("T");
  return time.startsWith("00:00:00") ? day : `${day} ${time.slice(0, 8)}`;
}

/** Labels that differ only in letter case or spacing are one category. */
export function readLabels(column: Column, start: number, end: number): ColumnLabels {
  const values = new Float64Array(end - start);
  const levels: string[] = [];
  const byKey = new Map<string, number>();
  const bySpelling = new Map<string, number>();
  const codeOf = (label: string, row: number): number => {
    if (isErrorText(label)) throw new CellRefusal({ kind: "error", ...quote(column, row) });
    if (label === "" || isMissingMarker(label)) return NaN;
    const key = label.toLowerCase().replace(/\s+/g, " ");
    if (!byKey.has(key)) byKey.set(key, levels.push(label) - 1);
    return byKey.get(key) as number;
  };
  for (let row = start; row < end; row++) {
    const label = labelAt(column, row);
    if (!bySpelling.has(label)) bySpelling.set(label, codeOf(label, row));
    values[row - start] = bySpelling.get(label) as number;
  }

  // "Average" is a fair category next to "Poor" and "Good", so it marks a total only if it occurs once, at the end.
  const isTotal = levels.map(
    (level, code) =>
      level === TOTAL_PLACEHOLDER ||
      (isTotalLabel(level) && (/total/i.test(level) || isLoneAtEnd(values, code))),
  );
  const totalRows: number[] = [];
  values.forEach((code, i) => {
    if (isTotal[code]) totalRows.push(start + i);
  });
  return { values, levels, totalRows };
}

function isLoneAtEnd(codes: Float64Array, code: number): boolean {
  const first = codes.indexOf(code);
  return first === codes.lastIndexOf(code) && first >= codes.length - 2;
}

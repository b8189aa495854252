import { type CellRange, isBlank } from "./cell";
import { CellRefusal } from "./cell-problem";
import { classify } from "./classify";
import { type Column, cellAt, columnsOf, quote, usedLength } from "./column";
import { GroupRefusal, refuseManyGroups } from "./group-problem";
import { labelAt } from "./read-labels";
import { isMissingMarker, isTotalLabel } from "./special-text";

/** One cell of the table. `value` is NaN unless it holds a plain number. */
export interface Entry {
  column: Column;
  row: number;
  text: string;
  value: number;
}

function entryAt(column: Column, row: number): Entry {
  const cell = cellAt(column, row);
  const text = labelAt(column, row);
  const content = classify(cell, column.range.clock);
  if (content.kind === "error") throw new CellRefusal({ kind: "error", ...quote(column, row) });
  // A count has no decimals, so "1,234" is not in doubt here, though "1.000" is.
  const isPlain = content.kind === "number-text" && content.unit === "" && !/\.\d{3}$/.test(text);
  return { column, row, text, value: typeof cell === "number" ? cell : isPlain ? content.withPoint : NaN };
}

export const isNumber = ({ value }: Entry): boolean => !Number.isNaN(value);
const isWord = (entry: Entry): boolean =>
  entry.text !== "" && !isNumber(entry) && !isMissingMarker(entry.text);
export const isTotal = ({ text }: Entry): boolean => isTotalLabel(text) && /total|sum/i.test(text);
export const transposed = <T>(grid: T[][]): T[][] => (grid[0] ?? []).map((_, c) => grid.map((row) => row[c]));

/** Header rows, a label column and totals come on top of the limit on categories. */
const EXTRA_LINES = 10;

/** The table without blank rows and columns, titles, footnotes and categories that have only a label. */
export function cropped(range: CellRange, mostGroups: number): Entry[][] {
  const columns = columnsOf(range, false).filter((column) => usedLength(column) > 0);
  const rows = range.cells.flatMap((row, i) => (row.every(isBlank) ? [] : [i]));
  const longest = Math.max(rows.length, columns.length);
  if (longest > mostGroups + EXTRA_LINES) {
    if (columns.length === 2) throw new GroupRefusal({ kind: "codes-as-counts", range: range.name });
    refuseManyGroups(range.name, longest, mostGroups);
  }
  const hasData = (line: Entry[]): boolean =>
    line.some(isNumber) || line.filter(({ text }) => text !== "").length > 1;
  const grid = rows.map((row) => columns.map((column) => entryAt(column, row))).filter(hasData);
  // Of several rows of words at the top, as in a pivot table, the last holds the labels.
  while (grid.length > 2 && !grid[0].some(isNumber) && !grid[1].some(isNumber) && grid[2].some(isNumber))
    grid.shift();
  return transposed(transposed(grid).filter(hasData));
}

/** Whether the first row, or the first column, holds labels. `line` starts at the corner. */
export function holdsLabels([corner, ...rest]: Entry[]): boolean {
  if (corner.text === "") return true;
  const cells = rest.filter((entry) => entry.text !== "" && !isTotal(entry));
  if (cells.length > 0 && !isNumber(corner) && cells.every(isWord)) return true;
  if (!isNumber(corner) && rest.some(isTotal)) return true;
  const values = [corner, ...cells].filter(isNumber).map(({ value }) => value);
  const isRun = values.length > 1 && values.every((value, i) => value === values[0] + i);
  const isYears = isRun && values[0] >= 1900 && values[0] <= 2100;
  const isCodes = isRun && isWord(corner) && values[0] <= 1 && values.length > 2;
  if (!isYears && !isCodes) return false;
  const doubt = [corner, ...cells].find(isNumber) as Entry;
  throw new GroupRefusal({ kind: "label-or-count", ...quote(doubt.column, doubt.row) });
}

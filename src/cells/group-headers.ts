import { isBlank } from "./cell";
import { classify } from "./classify";
import { type Column, cellAt, quote } from "./column";
import { type DataRows, findDataRows } from "./data-rows";
import { GroupRefusal } from "./group-problem";
import { labelAt } from "./read-labels";
import { looksMistyped } from "./special-text";

/** The first row that is not blank, or −1. */
export function topOf(column: Column): number {
  return column.rows.findIndex((row) => !isBlank(row[column.index]));
}

/**
 * Groups are often called "10 mg" or "5B", which would pass for values. Such text above real numbers is
 * a name if another column has a word there, or if none could be read as a value; otherwise it is in doubt.
 */
export function numberLikeNames(columns: Column[]): Column[] {
  const tops = columns.map((column) => {
    const top = topOf(column);
    const [cell, below] = [cellAt(column, top), column.rows.slice(top + 1).map((row) => row[column.index])];
    const { kind } = classify(cell, column.range.clock);
    const isWord = kind === "text" && !looksMistyped(labelAt(column, top));
    const standsOut =
      typeof cell === "string" &&
      (kind === "text" || kind === "number-text") &&
      below.some((each) => typeof each === "number") &&
      !below.some((each) => typeof each === "string" && /\d/.test(each));
    return { column, top, isWord, standsOut, kind };
  });
  if (columns.length < 2 || !tops.every(({ isWord, standsOut }) => isWord || standsOut)) return [];
  const doubtful = tops.filter(({ isWord }) => !isWord);
  if (tops.every(({ kind }) => kind === "number-text"))
    throw new GroupRefusal({ kind: "name-or-value", ...quote(tops[0].column, tops[0].top) });
  return doubtful.map(({ column }) => column);
}

/** Where the data of these columns lie, given that their top row names them whatever it looks like. */
export function belowTop(columns: Column[]): DataRows {
  const top = topOf(columns[0]);
  const masked = columns.map((column) => ({
    ...column,
    rows: column.rows.map((row, i) => (i === top ? row.map(() => "Name") : row)),
  }));
  const found = findDataRows(masked);
  return found.headerRow === top ? { ...found, headerOf: (column) => labelAt(column, top) } : found;
}

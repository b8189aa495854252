import { CellRefusal } from "./cell-problem";
import { type Column, quote } from "./column";
import type { ColumnValues } from "./read-values";

function isYear(value: number): boolean {
  return Number.isInteger(value) && value >= 1800 && value <= 2200;
}

function isFarFromRest(values: Float64Array): boolean {
  let [min, max] = [Infinity, -Infinity];
  for (let i = 1; i < values.length; i++) {
    if (values[i] < min) min = values[i];
    if (values[i] > max) max = values[i];
  }
  const gap = Math.max(min - values[0], values[0] - max);
  return max >= min && !(isYear(min) && isYear(max)) && (gap > 3 * (max - min) || values[0] * 10 < min);
}

/** Columns headed 2019 and 2020 look like data, and would wreck the fit. */
export function refuseYearsAsHeader(columns: Column[], read: ColumnValues[], start: number): void {
  if (!read.every(({ values, kind }) => kind === "number" && values.length > 2 && isYear(values[0]))) return;
  const far = read.findIndex(({ values }) => isFarFromRest(values));
  if (far >= 0) throw new CellRefusal({ kind: "header-or-data", ...quote(columns[far], start) });
}

/** With fewer different values than this, such as 1, 2, 3 then 6, a sum is too likely to be chance. */
const DISTINCT_FOR_TOTAL = 4;

function isSumOfRest({ values, sum }: ColumnValues, i: number): boolean {
  if (!(Math.abs(sum - 2 * values[i]) < 1e-12 * Math.abs(values[i]))) return false;
  const distinct = new Set<number>();
  for (let k = 0; k < values.length && distinct.size < DISTINCT_FOR_TOTAL; k++) {
    if (k !== i && !Number.isNaN(values[k])) distinct.add(values[k]);
  }
  return distinct.size >= DISTINCT_FOR_TOTAL;
}

/** A total whose label lies outside the ranges. `ends` are the first and last rows used, counted from `start`. */
export function refuseUnlabelledTotal(
  columns: Column[],
  read: ColumnValues[],
  start: number,
  ends: number[],
): void {
  const total = ends.find((i) => read.every((column) => isSumOfRest(column, i)));
  if (total !== undefined)
    throw new CellRefusal({ kind: "unlabelled-total", ...quote(columns[0], start + total) });
}

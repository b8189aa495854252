import { type CellRange, isBlank } from "./cell";
import { CellRefusal } from "./cell-problem";
import { type Column, columnsOf, quote, usedLength } from "./column";
import { findDataRows } from "./data-rows";
import type { Variable } from "./read-rows";
import { readValues } from "./read-values";
import { unitKey } from "./units";

/** The columns of new x values, one for each predictor, or undefined if the range has another shape. */
export function newXColumns(range: CellRange, predictors: number): Column[] | undefined {
  const [rows, columns] = [range.cells.length, range.cells[0].length];
  if (columns === predictors) return columnsOf(range, false);
  return rows === predictors ? columnsOf(range, true) : undefined;
}

/**
 * One array of x values for each row to predict at. A missing value is NaN rather than a row left out,
 * so that the results stay level with the cells that they came from.
 */
export function readNewX(columns: Column[], xs: Variable[]): number[][] {
  const length = Math.max(...columns.map(usedLength));
  // A lone row is a value, never a header.
  const { start, end, headerRow } = length > 1 ? findDataRows(columns) : { start: 0, end: 1, headerRow: -1 };
  const first = headerRow < 0 ? 0 : start;
  const read = columns.map((column, k) => {
    const { values, unit, kind } = readValues(column, first, end);
    const filled = first + column.rows.slice(first).findIndex((row) => !isBlank(row[column.index]));
    if (unit && unit !== "%" && xs[k].unit && unitKey(unit) !== unitKey(xs[k].unit)) {
      throw new CellRefusal({ kind: "mixed-units", ...quote(column, filled), other: xs[k].unit });
    }
    if (kind === "date" && xs[k].kind === "number" && !xs[k].values.some((value) => value > SERIALS_FROM)) {
      throw new CellRefusal({ kind: "dates-among-numbers", ...quote(column, filled), isDate: true });
    }
    return values;
  });
  return Array.from(read[0], (_, i) => read.map((values) => values[i]));
}

/** Numbers from here up (1927) may be dates that have lost their format; a Year column is far below. */
const SERIALS_FROM = 10000;

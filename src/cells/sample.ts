import type { CellRange } from "./cell";
import { CellRefusal } from "./cell-problem";
import { columnsOf, pairedColumns, singleColumn, sizeOf, usedLength } from "./column";
import { type RowAccount, readRows, type Variable, type Wanted } from "./read-rows";

/** y with its predictors, row by row. */
export interface Sample extends RowAccount {
  y: Variable;
  xs: Variable[];
}

/** One variable on its own. */
export interface Series extends RowAccount {
  variable: Variable;
}

/** The columns of y and of each x, checked for size but not yet read. */
export function sampleColumns(yRange: CellRange, xRanges: CellRange[]): Wanted[] {
  const y = singleColumn(yRange);
  const xs = xRanges.flatMap((range) => pairedColumns(range, y));
  return [[y, "y"], ...xs.map((x, k): Wanted => [x, xs.length > 1 ? `x${k + 1}` : "x"])];
}

export function readSample(columns: Wanted[]): Sample {
  const { variables, n, rowOf, leftOut } = readRows(columns);
  return { n, rowOf, leftOut, y: variables[0], xs: variables.slice(1) };
}

/** Reads a column, a row, or a block of values that has no more than one header. */
export function readSeries(range: CellRange, standIn = "the data"): Series {
  const filled = columnsOf(range).filter((column) => usedLength(column) > 0);
  if (filled.length === 0) throw new CellRefusal({ kind: "no-numbers", range: range.name });
  const parts = filled.map((column) => readRows([[column, standIn]]));
  const variables = parts.map((part) => part.variables[0]);
  if (parts.length === 1) return { ...parts[0], variable: variables[0] };

  const alike = variables.every(
    ({ kind, unit }) => kind === variables[0].kind && (!unit || unit === variables[0].unit),
  );
  if (!alike || variables.slice(1).some((variable) => variable.named)) {
    throw new CellRefusal({ kind: "not-one-column", size: sizeOf(range) });
  }
  const values = Float64Array.from(variables.flatMap((variable) => Array.from(variable.values)));
  const rows = parts.flatMap((part) => Array.from({ length: part.n }, (_, i) => part.rowOf(i)));
  return {
    n: values.length,
    rowOf: (i) => rows[i],
    leftOut: {
      missing: parts.flatMap((part) => part.leftOut.missing),
      totals: parts.flatMap((part) => part.leftOut.totals),
    },
    variable: { ...variables[0], values },
  };
}

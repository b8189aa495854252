import { isTotalLabel } from "../special-text";
import { DISTINCT_FOR_TOTAL } from "../total-rows";
import { type Area, cellIn, isEmpty, roleOf, roughNumber, type SheetCells, span } from "./sheet-cells";

/** Published tables put a grand total and a few subtotals above their rows. */
const MOST_LEADING_TOTALS = 12;
/** "Average" can be a category, so it marks a summary only this near the end, and only once. */
const SUMMARY_ROWS = 5;

/** Compares sums over runs of rows, from running totals of each numeric column. */
function summer(cells: SheetCells, { top, bottom }: Area, numeric: number[], skipped: Set<number>) {
  const running = numeric.map((column) => {
    const sums = new Float64Array(bottom - top + 2);
    for (let row = top; row <= bottom; row++) {
      sums[row - top + 1] =
        sums[row - top] + (skipped.has(row) ? 0 : roughNumber(cellIn(cells, row, column)) || 0);
    }
    return (first: number, last: number): number => sums[last - top + 1] - sums[first - top];
  });
  /** In how many columns two runs of rows have the same sum. */
  return (a: [number, number], b: [number, number]): number =>
    running.filter((sum) => Math.abs(sum(...a) - sum(...b)) < 1e-11 * Math.abs(sum(...a))).length;
}

/**
 * The rows of `data` that sum up other rows: those labelled so, and those with any label whose figures
 * add up, such as a country above its regions above their states.
 */
export function findTotalRows(cells: SheetCells, data: Area, numeric: number[]): number[] {
  const { top, bottom, left, right } = data;
  const totals = new Set<number>();
  const perhaps: number[] = [];
  for (let column = left; column <= right; column++) {
    for (let row = top; row <= bottom; row++) {
      const cell = cellIn(cells, row, column);
      if (typeof cell !== "string" || !/total|sum|mean|av/i.test(cell)) continue;
      const isSummary = row > bottom - SUMMARY_ROWS && cells[column].indexOf(cell, top) === row;
      if (isTotalLabel(cell.trim()) && (/total/i.test(cell) || isSummary || numeric.includes(column)))
        totals.add(row);
      else if (/\b(sub)?totals?\b/i.test(cell)) perhaps.push(row);
    }
  }

  // "East total" sums the rows since the last total; "Total Recall" is a film.
  const matchesAll = summer(cells, data, numeric, new Set());
  let since = top;
  for (const row of [...perhaps, ...totals].sort((a, b) => a - b)) {
    if (row - since >= 2 && matchesAll([row, row], [since, row - 1]) > 0) totals.add(row);
    if (totals.has(row)) since = row + 1;
  }

  const matches = summer(cells, data, numeric, totals);
  const needed = Math.max(Math.min(2, numeric.length), numeric.length / 2, 1);
  const hasLabel = (row: number): boolean =>
    span(left, right).some((column) => roleOf(cellIn(cells, row, column)) === "words");
  if (
    bottom - top >= DISTINCT_FOR_TOTAL &&
    hasLabel(bottom) &&
    matches([bottom, bottom], [top, bottom - 1]) >= needed
  )
    totals.add(bottom);

  let blockEnd = top;
  while (blockEnd < bottom && !isEmpty(cells, { ...data, top: blockEnd + 1, bottom: blockEnd + 1 }))
    blockEnd++;
  for (let count = MOST_LEADING_TOTALS; count >= 1; count--) {
    const parts = top + count;
    const leading = span(top, parts - 1);
    if (blockEnd - parts + 1 < Math.max(DISTINCT_FOR_TOTAL, 2 * count) || !leading.every(hasLabel)) continue;
    // The first row is the whole. Any rows between it and the parts must add up to it too.
    const addsUp = (run: [number, number]): boolean => matches([top, top], run) >= needed;
    if (
      (addsUp([parts, blockEnd]) || addsUp([parts, bottom])) &&
      (count === 1 || addsUp([top + 1, parts - 1]))
    ) {
      for (const row of leading) totals.add(row);
      break;
    }
  }
  return [...totals].sort((a, b) => a - b);
}

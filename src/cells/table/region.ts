import { looksMistyped } from "../special-text";
import { mainColumns } from "./column-roles";
import { isHeaderRow } from "./headers";
import {
  type Area,
  cellIn,
  heightOf,
  isEmpty,
  isFilled,
  isValue,
  roleOf,
  type SheetCells,
  span,
  textIn,
} from "./sheet-cells";

/** A shorter block of words alone is more likely a title or notes. */
const FEWEST_CATEGORY_ROWS = 8;

/** The block of filled cells around a cell, as Ctrl+A selects it. */
function blockAround(cells: SheetCells, start: Area): Area {
  const area = { ...start };
  for (let before = ""; before !== JSON.stringify(area); ) {
    before = JSON.stringify(area);
    while (!isEmpty(cells, { ...area, top: area.top - 1, bottom: area.top - 1 })) area.top--;
    while (!isEmpty(cells, { ...area, top: area.bottom + 1, bottom: area.bottom + 1 })) area.bottom++;
    while (!isEmpty(cells, { ...area, left: area.left - 1, right: area.left - 1 })) area.left--;
    while (!isEmpty(cells, { ...area, left: area.right + 1, right: area.right + 1 })) area.right++;
  }
  return area;
}

function contains({ top, bottom, left, right }: Area, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

function sizeOf({ top, bottom, left, right }: Area): number {
  return (bottom - top + 1) * (right - left + 1);
}

/** Whether a block is data rather than a title or a note: it has several values, or many categories. */
function holdsData(cells: SheetCells, block: Area): boolean {
  const { top, bottom, left, right } = block;
  const columns = span(left, right).map((column) => cells[column].slice(top, bottom + 1));
  const isLong = bottom - top + 1 >= FEWEST_CATEGORY_ROWS;
  if (isLong && (right > left || new Set(columns[0]).size < columns[0].length)) return true;
  return columns.some((column) => column.filter(isValue).length >= 2);
}

/** The block at the cell if it holds data; else the nearest that does, looking down before up. */
function nearestBlock(cells: SheetCells, row: number, column: number): Area | undefined {
  const height = heightOf(cells);
  const columns = span(0, cells.length - 1).sort((a, b) => Math.abs(a - column) - Math.abs(b - column));
  const rows = [...span(row, height - 1), ...span(0, Math.min(row, height) - 1).reverse()];
  let last: Area | undefined;
  let largest: Area | undefined;
  for (const c of columns) {
    for (const r of rows) {
      if ((last && contains(last, r, c)) || roleOf(cellIn(cells, r, c)) === "blank") continue;
      last = blockAround(cells, { top: r, bottom: r, left: c, right: c });
      if (holdsData(cells, last)) return last;
      if (!largest || sizeOf(last) > sizeOf(largest)) largest = last;
    }
  }
  return largest;
}

/**
 * The table at or near a cell, with its titles and notes. Blank rows and the names of sections do not
 * end it, but a new header or a note after them does.
 */
export function findRegion(cells: SheetCells, row: number, column: number): Area | undefined {
  const block = nearestBlock(cells, row, column);
  if (!block) return undefined;
  const height = heightOf(cells);
  const numeric = mainColumns(cells, block);
  const judged = numeric.length > 0 ? numeric : span(block.left, block.right);
  const filledIn = (r: number): number[] => judged.filter((c) => isFilled(cellIn(cells, r, c)));
  const isDataRow = (r: number): boolean => {
    if (numeric.length === 0) return filledIn(r).length === judged.length;
    const values = filledIn(r).filter(
      (c) => isValue(cellIn(cells, r, c)) || looksMistyped(textIn(cells, r, c)),
    );
    // One word beside a number is a label, as in "Slope 0.38". Among several numbers it is a slip.
    return 2 * values.length > filledIn(r).length && !isHeaderRow(cells, r, numeric, height);
  };
  const nextFilled = (from: number, step: number): number => {
    let r = from + step;
    while (r >= 0 && r < height && filledIn(r).length === 0) r += step;
    return r;
  };
  const endOfRun = (from: number, step: number): number => {
    let r = from;
    while (!isEmpty(cells, { ...block, top: r + step, bottom: r + step })) r += step;
    return r;
  };

  let { top, bottom } = block;
  while (isDataRow(nextFilled(bottom, 1))) bottom = endOfRun(nextFilled(bottom, 1), 1);
  while (isDataRow(nextFilled(top - 1, 1)) && nextFilled(top, -1) >= 0)
    top = endOfRun(nextFilled(top, -1), -1);
  // Other parts of the table may fill columns that are blank in this one.
  return blockAround(cells, { ...block, top, bottom });
}

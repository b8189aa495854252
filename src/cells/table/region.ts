import {
  type Area,
  cellIn,
  heightOf,
  isEmpty,
  isValue,
  type Role,
  roleOf,
  type SheetCells,
  span,
} from "./sheet-cells";

/** Enough rows to tell what a column holds. */
const SAMPLED_ROWS = 200;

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

/** Whether a block is data rather than a title or a note: it has several values, or is long. */
function holdsData(cells: SheetCells, block: Area): boolean {
  if (block.bottom - block.top >= 7) return true;
  const rows = span(block.top, block.bottom);
  return span(block.left, block.right).some(
    (column) => rows.filter((row) => isValue(cellIn(cells, row, column))).length >= 2,
  );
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
      if (!largest || last.bottom - last.top > largest.bottom - largest.top) largest = last;
    }
  }
  return largest;
}

/** What most of a column's filled cells hold. A lone word above a lone number is a header, hence the tie to values. */
export function mainRole(cells: SheetCells, column: number, top: number, bottom: number): Role {
  const counts = { blank: 0, marker: 0, words: 0, number: 0, date: 0 };
  for (let row = bottom, seen = 0; row >= top && seen < SAMPLED_ROWS; row--) {
    const role = roleOf(cellIn(cells, row, column));
    counts[role]++;
    if (role !== "blank" && role !== "marker") seen++;
  }
  const values = counts.number + counts.date;
  if (values === 0 || values < counts.words) return counts.words > 0 ? "words" : "blank";
  return counts.date > counts.number ? "date" : "number";
}

export function valueColumns(cells: SheetCells, { top, bottom, left, right }: Area): number[] {
  return span(left, right).filter((column) =>
    ["number", "date"].includes(mainRole(cells, column, top, bottom)),
  );
}

/**
 * The table at or near a cell, with its titles and notes. Blank rows do not end it, but a new header
 * after them does.
 */
export function findRegion(cells: SheetCells, row: number, column: number): Area | undefined {
  const block = nearestBlock(cells, row, column);
  if (!block) return undefined;
  const height = heightOf(cells);
  const numeric = valueColumns(cells, block);
  const rolesIn = (r: number, columns: number[]): Role[] => columns.map((c) => roleOf(cellIn(cells, r, c)));
  const isDataRow = (r: number): boolean =>
    numeric.length === 0
      ? !rolesIn(r, span(block.left, block.right)).includes("blank")
      : numeric.some((c) => isValue(cellIn(cells, r, c))) && !isHeaderLike(rolesIn(r, numeric));
  const isBlankRow = (r: number): boolean => isEmpty(cells, { ...block, top: r, bottom: r });
  const pastBlanks = (from: number, step: number): number => {
    let r = from + step;
    while (r >= 0 && r < height && isBlankRow(r)) r += step;
    return r;
  };
  const endOfRun = (from: number, step: number): number => {
    let r = from;
    while (!isBlankRow(r + step)) r += step;
    return r;
  };

  let { top, bottom } = block;
  for (let next = pastBlanks(bottom, 1); next < height && isDataRow(next); next = pastBlanks(bottom, 1))
    bottom = endOfRun(next, 1);
  for (let next = pastBlanks(top, -1); next >= 0 && isDataRow(top); next = pastBlanks(top, -1))
    top = endOfRun(next, -1);
  return { ...block, top, bottom };
}

/** One word among numbers is a slip; words in most of the numeric columns are a header. */
function isHeaderLike(roles: Role[]): boolean {
  return 2 * roles.filter((role) => role === "words").length > roles.length;
}

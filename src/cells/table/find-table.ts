import { columnLabel, findHeaderRow } from "./headers";
import { findRegion, mainRole, valueColumns } from "./region";
import { type Area, cellIn, heightOf, isEmpty, roleOf, type SheetCells, span } from "./sheet-cells";
import { findTotalRows } from "./totals";

export interface TableColumn {
  /** Its place in the sheet, from 0. */
  index: number;
  label: string;
  holds: "number" | "date" | "words";
  /** The user's selection includes it, and is more than one cell. */
  selected: boolean;
}

/** A table of data in a sheet. Rows count from 0. */
export interface Table {
  cells: SheetCells;
  columns: TableColumn[];
  /** −1 if there is no header. */
  headerRow: number;
  firstRow: number;
  lastRow: number;
  totalRows: number[];
  /** Nothing lies below, so rows added there belong to the table. */
  open: boolean;
  /** The selection cut the rows short. */
  partial: boolean;
}

/** A selection of fewer rows points at columns; it does not choose rows. */
const FEWEST_CHOSEN_ROWS = 3;

/** Finds the table at the selection, past titles, blank rows, totals and notes. */
export function findTable(cells: SheetCells, selection: Area[]): Table | undefined {
  const regions = selection.flatMap(({ top, left }) => findRegion(cells, top, left) ?? []);
  if (regions.length === 0) return undefined;
  // Selected columns may have empty columns between them.
  const left = Math.min(...regions.map((each) => each.left));
  const right = Math.max(
    ...regions.map((each) => each.right),
    ...selection
      .map((area) => Math.min(area.right, cells.length - 1))
      .filter((_, k) => selection[k].right > selection[k].left),
  );
  const region = { ...regions[0], left, right, bottom: Math.max(...regions.map((each) => each.bottom)) };
  const numeric = valueColumns(cells, region);
  const headerRow = findHeaderRow(cells, region, numeric);

  const judged = numeric.length > 0 ? numeric : span(left, right);
  const hasData = (row: number): boolean =>
    judged.some((column) => roleOf(cellIn(cells, row, column)) !== "blank");
  let [top, bottom] = [headerRow < 0 ? region.top : headerRow + 1, region.bottom];
  while (bottom > top && !hasData(bottom)) bottom--;
  while (headerRow < 0 && top < bottom && !hasData(top)) top++;
  if (top > bottom) return undefined;

  const chosen = selection.filter(
    (area) => Math.min(area.bottom, bottom) - Math.max(area.top, top) + 1 >= FEWEST_CHOSEN_ROWS,
  );
  const firstRow = chosen.length > 0 ? Math.max(top, Math.min(...chosen.map((area) => area.top))) : top;
  const lastRow =
    chosen.length > 0 ? Math.min(bottom, Math.max(...chosen.map((area) => area.bottom))) : bottom;
  const isOneCell =
    selection.length === 1 &&
    selection[0].top === selection[0].bottom &&
    selection[0].left === selection[0].right;
  return {
    cells,
    columns: span(left, right).flatMap((index) => {
      const role = mainRole(cells, index, top, bottom);
      if (role === "blank" || role === "marker") return [];
      const selected = !isOneCell && selection.some((area) => area.left <= index && index <= area.right);
      return { index, label: columnLabel(cells, headerRow, index, numeric), holds: role, selected };
    }),
    headerRow,
    firstRow,
    lastRow,
    totalRows: findTotalRows(cells, { top, bottom, left, right }, numeric).filter(
      (row) => row >= firstRow && row <= lastRow,
    ),
    open: isEmpty(cells, { left, right, top: lastRow + 1, bottom: heightOf(cells) }),
    partial: firstRow > top || lastRow < bottom,
  };
}

import { areaOfRows, mapArea } from "./area";
import { type Grid, NEW_SHEET_SIZE, type StoredCell, type Workbook } from "./workbook";

/** Adds a last sheet holding these rows, which may differ in length. Rows that fill it get room below. */
export function addSheet(workbook: Workbook, name: string, rows: StoredCell[][]): Grid {
  const area = areaOfRows(rows);
  const grid = workbook.addGrid(name, workbook.grids().length, {
    rows: Math.max(NEW_SHEET_SIZE.rows, area.rows + 100),
    columns: Math.max(NEW_SHEET_SIZE.columns, area.columns),
  });
  if (area.columns > 0)
    grid.write(
      area,
      mapArea(area, (row, column) => rows[row][column] ?? { value: "" }),
    );
  return grid;
}

import { lastColumn, lastRow, mapArea, overlaps, toA1 } from "../workbook/area";
import { scriptValue } from "../workbook/dates";
import { showFormula } from "../workbook/formula-text";
import type { Area, Grid, SheetArea, StoredCell } from "../workbook/workbook";
import type { Execution } from "./execution";
import { checkShape, styleSetters } from "./formatting";
import { expectArguments, isCount, service } from "./service";
import { writtenCell } from "./written-cell";

type Range = GoogleAppsScript.Spreadsheet.Range;

export function checkWithinGrid(grid: Grid, area: Area): void {
  for (const axis of ["rows", "columns"] as const) {
    if (area[axis] < 1) throw new Error(`The number of ${axis} in the range must be at least 1.`);
  }
  const numbers = [area.row, area.column, area.rows, area.columns];
  expectArguments(numbers.every(isCount), ...numbers);
  const { rows, columns } = grid.size();
  if (lastRow(area) > rows || lastColumn(area) > columns) {
    throw new Error("The coordinates of the range are outside the dimensions of the sheet.");
  }
}

function merge(grid: Grid, area: Area): void {
  if (area.rows * area.columns === 1) return;
  if (grid.merges().some((merged) => overlaps(merged, area))) {
    throw new Error("You must select all cells in a merged range to merge or unmerge them.");
  }
  const covered = grid.read(area).flat().slice(1);
  if (covered.some((cell) => cell.formula || cell.value !== "")) {
    throw new Error(`Merging ${toA1(area)} would discard every value but the first.`);
  }
  grid.merge(area);
}

export function rangeService(execution: Execution, grid: Grid, area: Area): Range {
  checkWithinGrid(grid, area);
  const { settings, workbook } = execution;
  const read = <T>(show: (cell: StoredCell) => T): T[][] => grid.read(area).map((row) => row.map(show));

  const range: Range = service<Range>(
    execution,
    "Range",
    {
      ...styleSetters(grid, area, () => range),
      getRow: () => area.row,
      getColumn: () => area.column,
      getLastRow: () => lastRow(area),
      getLastColumn: () => lastColumn(area),
      getValues: () => read((cell) => scriptValue(cell, settings.timeZone)),
      getFormulas: () => read((cell) => showFormula(cell.formula ?? "", settings.locale)),
      setValues(values) {
        checkShape(area, values);
        const cells = mapArea(area, (row, column) => writtenCell(values[row][column], settings));
        grid.write(area, cells);
        return range;
      },
      activate() {
        workbook.activate(grid, [area]);
        return range;
      },
      mergeAcross() {
        for (let row = area.row; row <= lastRow(area); row++) merge(grid, { ...area, row, rows: 1 });
        return range;
      },
    },
    { ...area, sheetId: grid.id } satisfies SheetArea,
  );
  return range;
}

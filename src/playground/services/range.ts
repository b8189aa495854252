import { lastColumn, lastRow, mapArea, overlaps, toA1 } from "../workbook/area";
import { scriptValue } from "../workbook/dates";
import { showFormula } from "../workbook/formula-text";
import type { Area, Grid, SheetArea, StoredCell } from "../workbook/workbook";
import type { Execution } from "./execution";
import { AUTOMATIC_FORMAT, cellwiseSetters, checkShape, uniformSetters } from "./formatting";
import { expectArguments, isCount, service } from "./service";
import { sheetService } from "./sheet";
import { writtenCell } from "./written-cell";

type Range = GoogleAppsScript.Spreadsheet.Range;
type RangeList = GoogleAppsScript.Spreadsheet.RangeList;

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
  const corner = { ...area, rows: 1, columns: 1 };
  const read = <T>(part: Area, show: (cell: StoredCell) => T): T[][] =>
    grid.read(part).map((row) => row.map(show));
  const value = (cell: StoredCell) => scriptValue(cell, settings.timeZone);
  const formula = (cell: StoredCell) => showFormula(cell.formula ?? "", settings.locale);
  const format = (cell: StoredCell) => cell.format ?? AUTOMATIC_FORMAT;

  function setValues(values: unknown[][]): Range {
    checkShape(area, values);
    const before = grid.read(area);
    grid.write(
      area,
      mapArea(area, (row, column) => writtenCell(values[row][column], before[row][column].format, settings)),
    );
    return range;
  }

  const range: Range = service<Range>(
    execution,
    "Range",
    {
      ...uniformSetters(grid, [area], () => range),
      ...cellwiseSetters(grid, area, () => range),
      getSheet: () => sheetService(execution, grid),
      getRow: () => area.row,
      getColumn: () => area.column,
      getNumRows: () => area.rows,
      getNumColumns: () => area.columns,
      getLastRow: () => lastRow(area),
      getLastColumn: () => lastColumn(area),
      getA1Notation: () => toA1(area),
      getValue: () => read(corner, value)[0][0],
      getValues: () => read(area, value),
      getFormula: () => read(corner, formula)[0][0],
      getFormulas: () => read(area, formula),
      getNumberFormat: () => read(corner, format)[0][0],
      getNumberFormats: () => read(area, format),
      setValue: (written) => setValues(mapArea(area, () => written)),
      setValues,
      activate() {
        workbook.activate(grid, [area]);
        return range;
      },
      merge() {
        merge(grid, area);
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

export function rangeListService(execution: Execution, grid: Grid, areas: Area[]): RangeList {
  if (areas.length === 0) throw new Error("Ranges must have at least one range.");
  const ranges = areas.map((area) => rangeService(execution, grid, area));
  const list: RangeList = service<RangeList>(execution, "RangeList", {
    ...uniformSetters(grid, areas, () => list),
    getRanges: () => [...ranges],
    activate() {
      execution.workbook.activate(grid, areas);
      return list;
    },
  });
  return list;
}

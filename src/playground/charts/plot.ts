import { isDateFormat } from "numfmt";
import type { Axis, Chart, Grid, StoredCell } from "../workbook/workbook";
import { fitTrendline, type Point, type Trendline } from "./trendline";

export interface Series {
  label: string;
  points: Point[];
  trendline?: Trendline;
}

/** What a scatter chart shows of its ranges at this moment. */
export interface Plot {
  series: Series[];
  xIsDate: boolean;
  /** An axis takes the number format of its first value. */
  xFormat?: string;
  yFormat?: string;
}

export type Source = (
  sheetId: number,
) => (Pick<Grid, "read"> & { isHidden(axis: Axis, index: number): boolean }) | undefined;

const BLANK: StoredCell = { value: "" };

/** The columns of all the ranges side by side, less what the chart is told to ignore when hidden. */
function readColumns({ ranges, hiddenStrategy }: Chart, source: Source): StoredCell[][] {
  return ranges.flatMap((area) => {
    const grid = source(area.sheetId);
    if (!grid) return [];
    const ignores = (axis: Axis, index: number): boolean =>
      [`IGNORE_${axis.toUpperCase()}`, "IGNORE_BOTH"].includes(hiddenStrategy) && grid.isHidden(axis, index);
    const rows = grid.read(area);
    return Array.from({ length: area.columns }, (_, column) => column)
      .filter((column) => !ignores("columns", area.column + column))
      .map((column) => rows.map((cells, row) => (ignores("rows", area.row + row) ? BLANK : cells[column])));
  });
}

/** The first column is x, and each of the others a series. A row needs two numbers to make a point. */
export function plotChart(chart: Chart, source: Source): Plot {
  const { options, headers } = chart;
  const [xs = [], ...columns] = readColumns(chart, source);
  const series = columns.map((ys, index): Series => {
    const pairs = ys.map((y, row) => [xs[row]?.value, y.value]).slice(headers);
    const points = pairs.filter((pair): pair is Point => pair.every((value) => typeof value === "number"));
    const label = String(options[`series.${index}.labelInLegend`] ?? (headers ? ys[0].value : ""));
    return { label, points, trendline: fitTrendline(points, options, index) };
  });
  const formatOf = (cells: StoredCell[] = []) =>
    cells.slice(headers).find((cell) => typeof cell.value === "number")?.format;
  const xFormat = formatOf(xs);
  return { series, xIsDate: isDateFormat(xFormat ?? ""), xFormat, yFormat: formatOf(columns[0]) };
}

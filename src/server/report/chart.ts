type Sheet = GoogleAppsScript.Spreadsheet.Sheet;

/** A scatter chart over columns of the table at the foot of the page. */
export interface ChartPlan {
  height: number;
  /** Runs of adjacent columns, as first and count. The very first column is x. */
  columns: [first: number, count: number][];
  xTitle: string;
  yTitle: string;
  /** How many points there are at present. */
  points: number;
  /** The second series, if there is one, is fitted values. */
  hasFitted?: boolean;
  /** The degree of Sheets' own trendline, if it has one for the model. */
  degree?: number;
}

export interface PlacedChart extends ChartPlan {
  row: number;
  width: number;
}

const FIT_COLOR = "#d93025";

/** `top` is the table's header row, from 0, and `rows` the room below it. */
export function insertChart(sheet: Sheet, plan: PlacedChart, top: number, rows: number): void {
  const { degree, hasFitted, points, yTitle } = plan;
  const dots = { color: "#1a73e8", pointSize: points <= 100 ? 7 : points <= 1000 ? 5 : 3, lineWidth: 0 };
  const options: Record<string, unknown> = {
    useFirstColumnAsDomain: true,
    width: plan.width,
    height: plan.height,
    hAxis: { title: plan.xTitle },
    // Sheets has been seen to ignore either form of this title.
    vAxis: { title: yTitle },
    vAxes: { 0: { title: yTitle } },
    legend: { position: degree || hasFitted ? "bottom" : "none" },
    series: hasFitted ? { 0: dots, 1: { ...dots, color: FIT_COLOR, pointShape: "diamond" } } : { 0: dots },
  };
  if (degree) {
    const type = degree === 1 ? { type: "linear" } : { type: "polynomial", degree };
    options.trendlines = {
      0: { ...type, color: FIT_COLOR, lineWidth: 2, visibleInLegend: true, showR2: true },
    };
  }

  const builder = sheet
    .newChart()
    .setChartType(Charts.ChartType.SCATTER)
    .setNumHeaders(1)
    .setHiddenDimensionStrategy(Charts.ChartHiddenDimensionStrategy.SHOW_BOTH)
    .setPosition(plan.row + 1, 1, 0, 0);
  for (const [first, count] of plan.columns)
    builder.addRange(sheet.getRange(top + 1, first + 1, rows + 1, count));
  for (const [key, value] of Object.entries(options)) builder.setOption(key, value);
  sheet.insertChart(builder.build());
}

import type { ChartOptions } from "../workbook/workbook";
import { isColor, isCount, oneOf } from "./service";

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const isSize: Check = (value) => Number.isFinite(value) && (value as number) >= 0;
const isShape = oneOf(["circle", "triangle", "square", "diamond", "star", "polygon"]);

/** The options known to work on a scatter chart in Sheets. N stands for an index. */
const OPTIONS: Record<string, Check> = {
  title: isText,
  subtitle: isText,
  width: isCount,
  height: isCount,
  "colors.N": isColor,
  pointSize: isSize,
  pointShape: isShape,
  lineWidth: isSize,
  useFirstColumnAsDomain: isFlag,
  // A legend on the right is incompatible with vAxes.
  "legend.position": oneOf(["bottom", "top", "none"]),
  "hAxis.title": isText,
  "vAxis.title": isText,
  "vAxes.N.title": isText,
  "hAxis.viewWindow.min": Number.isFinite,
  "hAxis.viewWindow.max": Number.isFinite,
  "vAxis.viewWindow.min": Number.isFinite,
  "vAxis.viewWindow.max": Number.isFinite,
  "series.N.color": isColor,
  "series.N.labelInLegend": isText,
  "series.N.visibleInLegend": isFlag,
  "series.N.lineWidth": isSize,
  "series.N.pointSize": isSize,
  "series.N.pointShape": isShape,
  "series.N.pointsVisible": isFlag,
  "trendlines.N.type": oneOf(["linear", "exponential", "polynomial"]),
  "trendlines.N.degree": isCount,
  "trendlines.N.visibleInLegend": isFlag,
  "trendlines.N.labelInLegend": isText,
  "trendlines.N.showR2": isFlag,
  "trendlines.N.color": isColor,
  "trendlines.N.lineWidth": isSize,
};

/** Flattens an option to dotted keys. Google ignores a wrong key or value in silence; this throws. */
export function readOption(key: string, value: unknown): ChartOptions {
  if (typeof value === "object" && value !== null) {
    return Object.assign(
      {},
      ...Object.entries(value).map(([part, inner]) => readOption(`${key}.${part}`, inner)),
    );
  }
  const accepts = OPTIONS[key.replace(/\.\d+/, ".N")];
  if (!accepts) throw new Error(`The chart option "${key}" is not known to work in Sheets.`);
  if (!accepts(value)) throw new Error(`The chart option "${key}" cannot be ${String(value)}.`);
  return { [key]: value as ChartOptions[string] };
}

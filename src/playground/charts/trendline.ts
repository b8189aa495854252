import { regressionPoly } from "d3-regression";
import type { ChartOptions } from "../workbook/workbook";

export type Point = [x: number, y: number];

export interface Trendline {
  /** Of 1, x, x² and so on. For an exponential, those of the line through log y. */
  coefficients: number[];
  rSquared: number;
  /** Points along the line, from the smallest x to the largest. */
  path: Point[];
  /** The legend's text, or "" if the line has no entry there. */
  label: string;
}

const STEPS = 80;
const POWERS = ["", "x", "x²", "x³"];
const short = (value: number): string => String(Number(value.toPrecision(3)));

function polynomialText(coefficients: number[]): string {
  const terms = coefficients.map(
    (coefficient, power) => short(coefficient) + (POWERS[power] ?? `x^${power}`),
  );
  return terms.reverse().join(" + ").replaceAll("+ -", "- ");
}

/** The chart's own fit. As in Sheets, it owes nothing to the add-on, so the two can be compared. */
export function fitTrendline(points: Point[], options: ChartOptions, series: number): Trendline | undefined {
  const option = (name: string) => options[`trendlines.${series}.${name}`];
  if (!Object.keys(options).some((key) => key.startsWith(`trendlines.${series}.`))) return undefined;
  const exponential = option("type") === "exponential";
  const degree = option("type") === "polynomial" ? Number(option("degree") ?? 2) : 1;
  const xs = Float64Array.from(new Set(points.map(([x]) => x))).sort();
  if (xs.length <= degree || (exponential && points.some(([, y]) => y <= 0))) return undefined;

  const [first, last] = [xs[0], xs[xs.length - 1]];
  const fit = regressionPoly().order(degree)(exponential ? points.map(([x, y]) => [x, Math.log(y)]) : points);
  const { coefficients } = fit;
  const path = Array.from({ length: STEPS + 1 }, (_, step): Point => {
    const x = first + ((last - first) * step) / STEPS;
    return [x, exponential ? Math.exp(fit.predict(x)) : fit.predict(x)];
  });
  const equation = exponential
    ? `${short(Math.exp(coefficients[0]))}e^${short(coefficients[1])}x`
    : polynomialText(coefficients);
  const rSquared =
    option("showR2") && Number.isFinite(fit.rSquared) ? `   R² = ${fit.rSquared.toFixed(3)}` : "";
  const label = option("visibleInLegend") ? `${option("labelInLegend") ?? equation}${rSquared}` : "";
  return { coefficients, rSquared: fit.rSquared, path, label };
}

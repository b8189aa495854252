import { regressionPoly } from "d3-regression";
import type { ChartOptions } from "../workbook/workbook";

export type Point = [x: number, y: number];

export interface Trendline {
  /** Of 1, x, x² and so on. */
  coefficients: number[];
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
  if (!option("type")) return undefined;
  const degree = option("type") === "polynomial" ? Number(option("degree") ?? 2) : 1;
  const xs = Float64Array.from(new Set(points.map(([x]) => x))).sort();
  if (xs.length <= degree) return undefined;

  const [first, last] = [xs[0], xs[xs.length - 1]];
  const { coefficients, rSquared, predict } = regressionPoly().order(degree)(points);
  const path = Array.from({ length: STEPS + 1 }, (_, step): Point => {
    const x = first + ((last - first) * step) / STEPS;
    return [x, predict(x)];
  });
  const r2Text = option("showR2") && Number.isFinite(rSquared) ? `   R² = ${rSquared.toFixed(3)}` : "";
  return {
    coefficients,
    path,
    label: option("visibleInLegend") ? polynomialText(coefficients) + r2Text : "",
  };
}

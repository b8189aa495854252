import { moments } from "./moments";

/** Any straight line, through a point near the data so that a huge x loses no digits. */
export interface Line {
  x: number;
  y: number;
  slope: number;
}

export function heightAt(line: Line, x: number): number {
  return line.y + line.slope * (x - line.x);
}

/** A mean gap below this share of the gaps' SD, or within a few roundings of y, is 0. */
const DUST = 1e-9;

/** The points' vertical gaps from a line, added up with their signs and as squares. */
export function gapSums(y: Float64Array, x: Float64Array, line: Line): { signed: number; squared: number } {
  const gaps = y.map((value, i) => value - line.y - line.slope * (x[i] - line.x));
  const { n, mean, sd, sumOfSquares } = moments(gaps);
  const rounding = Number.EPSILON * (4 * Math.abs(line.y) + Math.abs(line.slope * line.x));
  const offset = Math.abs(mean) <= DUST * sd + rounding ? 0 : mean;
  return { signed: n * offset, squared: sd <= rounding ? n * offset ** 2 : sumOfSquares + n * offset ** 2 };
}

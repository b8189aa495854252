import type { CrossProducts } from "./cross-products";
import { add, multiply, sumError, type Wide, wide } from "./double-double";

/** A column where it lies: `rows[i][index]` for each i, or `rows[i]` if there is no index. */
export interface ColumnView {
  rows: ArrayLike<unknown>;
  index?: number;
}

/** Below this, exact sums take no noticeable time. */
const LONG_COLUMN = 1000;
/** A power of two, so that the mean of whole numbers is exact, and their gaps from it add up exactly. */
const PILOT_POINTS = 64;
/** Short sums round less, and V8 compiles a function that is called often sooner than one that loops for long. */
const BLOCK = 512;
/** The share of a sum that must survive cancellation for plain doubles to keep 13 digits. */
const SURVIVING_SHARE = 0.01;
/** With less of y's variation left over than this, the gaps may be nothing but their own rounding. */
const LEAST_UNEXPLAINED = 1e-12;

interface Line {
  xCentre: number;
  yCentre: number;
  slope: number;
}

/**
 * Σu, Σu², Σe, Σue and Σe², where u is x's gap from its centre and e is y's gap from the line.
 * All are NaN if a row holds anything but numbers. Most of a first call is spent waiting for V8 to optimise
 * this loop, and array destructuring, `typeof` or a literal in place of `fill` each lengthen that wait.
 */
function gapSums(
  { rows: yRows, index: yIndex }: ColumnView,
  { rows: xRows, index: xIndex }: ColumnView,
  { xCentre, yCentre, slope }: Line,
  from: number,
  to: number,
  step: number,
): number[] {
  let su = 0;
  let suu = 0;
  let se = 0;
  let sue = 0;
  let see = 0;
  for (let i = from; i < to; i += step) {
    const x = (xIndex === undefined ? xRows[i] : (xRows[i] as unknown[])[xIndex]) as number;
    const y = (yIndex === undefined ? yRows[i] : (yRows[i] as unknown[])[yIndex]) as number;
    if (+x !== x || +y !== y) return Array(5).fill(NaN);
    const u = x - xCentre;
    const e = y - yCentre - slope * u;
    su += u;
    suu += u * u;
    se += e;
    sue += u * e;
    see += e * e;
  }
  return [su, suu, se, sue, see];
}

/** A rough line through a few evenly spaced rows. They include the last, where a total's label would be. */
function pilotLine(y: ColumnView, x: ColumnView, start: number, end: number): Line | undefined {
  // An odd step sees both of two alternating values.
  const step = (Math.floor((end - start) / PILOT_POINTS) - 1) | 1;
  const from = end - 1 - step * (PILOT_POINTS - 1);
  const raw = gapSums(y, x, { xCentre: 0, yCentre: 0, slope: 0 }, from, end, step);
  if (Number.isNaN(raw[0])) return undefined;
  const level = { xCentre: raw[0] / PILOT_POINTS, yCentre: raw[2] / PILOT_POINTS, slope: 0 };
  const centred = gapSums(y, x, level, from, end, step);
  // The rows picked may all share one x.
  level.slope = centred[3] / centred[1] || 0;
  return level;
}

/** The gap sums of all rows, block by block, with each addition's rounding error carried along. */
function allGapSums(
  y: ColumnView,
  x: ColumnView,
  line: Line,
  start: number,
  end: number,
): Wide[] | undefined {
  const totals = [0, 0, 0, 0, 0];
  const lost = [0, 0, 0, 0, 0];
  for (let from = start; from < end; from += BLOCK) {
    const block = gapSums(y, x, line, from, Math.min(from + BLOCK, end), 1);
    if (Number.isNaN(block[0])) return undefined;
    for (let k = 0; k < 5; k++) {
      const sum = totals[k] + block[k];
      lost[k] += sumError(totals[k], block[k], sum);
      totals[k] = sum;
    }
  }
  return totals.map((sum, k) => wide(sum, lost[k]));
}

/**
 * One pass in plain doubles for a long straight line. It sums the gaps from a pilot line, which do not
 * cancel as y's own sums would, and adds the line back in wide arithmetic. It gives up on short columns,
 * on a poor pilot, on gaps that may be rounding, and on anything but finite numbers.
 */
export function lineProducts(
  y: ColumnView,
  x: ColumnView,
  start: number,
  end: number,
): CrossProducts | undefined {
  const n = end - start;
  const pilot = n >= LONG_COLUMN && pilotLine(y, x, start, end);
  const gaps = pilot && allGapSums(y, x, pilot, start, end);
  if (!gaps) return undefined;

  const [u, uu, e, ue, ee] = gaps.map((sum) => sum[0]);
  const xSpread = uu - (u * u) / n;
  const unexplained = ee - (e * e) / n - (ue - (u * e) / n) ** 2 / xSpread;
  const yy = ee + pilot.slope ** 2 * uu;
  const inRange = [uu, yy].every((sum) => sum > 1e-100 && sum < 1e100);
  const survives = xSpread >= SURVIVING_SHARE * uu && unexplained >= SURVIVING_SHARE * ee;
  const isRounding = ee > 0 && unexplained < LEAST_UNEXPLAINED * yy;
  if (!inRange || !survives || isRounding) return undefined;

  const [su, suu, se, sue, see] = gaps;
  const slope = wide(pilot.slope);
  const sy = add(se, multiply(slope, su));
  const suy = add(sue, multiply(slope, suu));
  const syy = add(see, multiply(slope, add(sue, suy)));
  return {
    n,
    xAxes: [{ centre: pilot.xCentre, scale: 1 }],
    yAxis: { centre: pilot.yCentre, scale: 1 },
    sums: [
      [wide(n), su, sy],
      [su, suu, suy],
      [sy, suy, syy],
    ],
  };
}

/** Σy and Σx, from the products of a line. */
export function lineTotals({ n, xAxes, yAxis, sums }: CrossProducts): number[] {
  return [n * yAxis.centre + sums[0][2][0], n * xAxes[0].centre + sums[0][1][0]];
}

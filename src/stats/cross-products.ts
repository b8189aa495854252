import { add, multiply, productError, sumError, type Wide, wide } from "./double-double";
import { extent, mean, scaleFor } from "./moments";

/** Several x columns at degree 1, or the powers of one x column. */
export interface Shape {
  degree: number;
  intercept: boolean;
}

/** A column enters the fit as (value − centre) / scale. Raw sums lose every digit when x is a timestamp. */
export interface Axis {
  centre: number;
  scale: number;
}

export interface CrossProducts {
  xAxes: Axis[];
  yAxis: Axis;
  /** Sums of products over the rows, between the constant (if any), each term, and last y. */
  sums: Wide[][];
}

/** Below this, exact sums take no noticeable time. */
const LONG_COLUMN = 1000;

export function crossProducts(y: Float64Array, xs: Float64Array[], shape: Shape): CrossProducts {
  const isLongLine = y.length >= LONG_COLUMN && xs.length === 1 && shape.degree === 1 && shape.intercept;
  return (isLongLine && lineProducts(y, xs[0])) || exactProducts(y, xs, shape);
}

function axisOf(values: Float64Array, centred: boolean): Axis {
  const [min, max] = extent(values);
  const centre = centred ? mean(values) : 0;
  return { centre, scale: scaleFor(Math.max(max - centre, centre - min)) };
}

/** Wide arithmetic throughout, on flat arrays so that a row allocates nothing. */
function exactProducts(y: Float64Array, xs: Float64Array[], { degree, intercept }: Shape): CrossProducts {
  const columns = [...xs, y];
  const axes = columns.map((column) => axisOf(column, intercept));
  const first = intercept ? 1 : 0;
  const size = first + xs.length * degree + 1;
  const [high, low] = [new Float64Array(size).fill(1), new Float64Array(size)];
  const [sumHigh, sumLow] = [new Float64Array(size * size), new Float64Array(size * size)];

  for (let i = 0; i < y.length; i++) {
    for (let c = 0; c < columns.length; c++) {
      const { centre, scale } = axes[c];
      const gap = columns[c][i] - centre;
      high[first + c * degree] = gap / scale;
      low[first + c * degree] = sumError(columns[c][i], -centre, gap) / scale;
    }
    for (let j = first + 1; j < first + degree; j++) {
      high[j] = high[j - 1] * high[first];
      low[j] =
        productError(high[j - 1], high[first], high[j]) + high[j - 1] * low[first] + low[j - 1] * high[first];
    }
    for (let j = 0; j < size; j++) {
      const a = high[j];
      for (let k = 0, at = j * size; k <= j; k++, at++) {
        const b = high[k];
        const product = a * b;
        const sum = sumHigh[at] + product;
        sumLow[at] +=
          sumError(sumHigh[at], product, sum) + productError(a, b, product) + a * low[k] + low[j] * b;
        sumHigh[at] = sum;
      }
    }
  }

  const sums = Array.from(high, (_, j) =>
    Array.from(high, (_, k) => {
      const at = Math.max(j, k) * size + Math.min(j, k);
      return wide(sumHigh[at], sumLow[at]);
    }),
  );
  return { xAxes: axes.slice(0, -1), yAxis: axes[xs.length], sums };
}

const PILOT_POINTS = 61;
const BLOCK = 512;
/** The share of a sum that must survive cancellation for plain doubles to keep 13 digits. */
const SURVIVING_SHARE = 0.01;

/** A rough line through a few evenly spaced rows. */
function pilotLine(y: Float64Array, x: Float64Array): [xCentre: number, yCentre: number, slope: number] {
  const step = (y.length - 1) / (PILOT_POINTS - 1);
  const [xs, ys] = [x, y].map((column) =>
    new Float64Array(PILOT_POINTS).map((_, i) => column[Math.round(i * step)]),
  );
  const [xCentre, yCentre] = [mean(xs), mean(ys)];
  const [, xx, , xy] = gapSums(ys, xs, 0, xCentre, yCentre, 0);
  // The rows picked may all share one x.
  return [xCentre, yCentre, xy / xx || 0];
}

/** Σu, Σu², Σe, Σue and Σe² over one block, where u is x's gap from its centre and e is y's gap from the line. */
function gapSums(
  y: Float64Array,
  x: Float64Array,
  from: number,
  xCentre: number,
  yCentre: number,
  slope: number,
): number[] {
  const to = Math.min(from + BLOCK, y.length);
  // No destructuring here: it would triple the time that V8 takes to compile this loop.
  let su = 0;
  let suu = 0;
  let se = 0;
  let sue = 0;
  let see = 0;
  for (let i = from; i < to; i++) {
    const u = x[i] - xCentre;
    const e = y[i] - yCentre - slope * u;
    su += u;
    suu += u * u;
    se += e;
    sue += u * e;
    see += e * e;
  }
  return [su, suu, se, sue, see];
}

/**
 * One pass in plain doubles for a long straight line. It sums the gaps from a pilot line, which do not
 * cancel as y's own sums would, and adds the line back in wide arithmetic. Gives up if the pilot was poor.
 */
function lineProducts(y: Float64Array, x: Float64Array): CrossProducts | undefined {
  const n = y.length;
  const [xCentre, yCentre, pilot] = pilotLine(y, x);
  const totals = new Float64Array(5);
  const lost = new Float64Array(5);
  for (let from = 0; from < n; from += BLOCK) {
    const block = gapSums(y, x, from, xCentre, yCentre, pilot);
    for (let k = 0; k < 5; k++) {
      const sum = totals[k] + block[k];
      lost[k] += sumError(totals[k], block[k], sum);
      totals[k] = sum;
    }
  }

  const [u, uu, e, ue, ee] = Array.from(totals);
  const xSpread = uu - (u * u) / n;
  const unexplained = ee - (e * e) / n - (ue - (u * e) / n) ** 2 / xSpread;
  const inRange = [uu, ee + pilot * pilot * uu].every((sum) => sum > 1e-100 && sum < 1e100);
  if (!(inRange && xSpread >= SURVIVING_SHARE * uu && unexplained >= SURVIVING_SHARE * ee)) return undefined;

  const [su, suu, se, sue, see] = Array.from(totals, (sum, k) => wide(sum, lost[k]));
  const slope = wide(pilot);
  const sy = add(se, multiply(slope, su));
  const suy = add(sue, multiply(slope, suu));
  const syy = add(see, multiply(slope, add(sue, suy)));
  return {
    xAxes: [{ centre: xCentre, scale: 1 }],
    yAxis: { centre: yCentre, scale: 1 },
    sums: [
      [wide(n), su, sy],
      [su, suu, suy],
      [sy, suy, syy],
    ],
  };
}

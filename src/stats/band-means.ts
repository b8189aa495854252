import { mean } from "./moments";
import { orderOf } from "./order";

export interface BandMeans {
  xs: number[];
  ys: number[];
  /** Each band is one value of x. */
  exact: boolean;
}

const BANDS = 8;
const MOST_EXACT = 30;

/** The mean of y at each x or, where x seldom repeats, in bands of x that hold equal numbers of points. */
export function bandMeans(y: Float64Array, x: Float64Array): BandMeans {
  const n = x.length;
  const distinct = new Set(x).size;
  const exact = distinct <= Math.min(MOST_EXACT, n / 2);
  const least = exact ? 1 : Math.max(2, Math.ceil(n / BANDS));
  const order = Array.from(orderOf(x));
  const bands: number[][] = [[]];
  order.forEach((point, i) => {
    const band = bands[bands.length - 1];
    if (band.length >= least && n - i >= least / 2 && x[point] !== x[order[i - 1]]) bands.push([point]);
    else band.push(point);
  });
  const [xs, ys] = [x, y].map((values) => bands.map((band) => mean(band.map((point) => values[point]))));
  return { xs, ys, exact };
}

import type { Axis, CrossProducts, Shape } from "./cross-products";
import { divide, dot, multiply, subtract, type Wide, wide } from "./double-double";
import { FitRefusal } from "./fit-problem";

/** The part of one column that the columns before it cannot predict. */
export interface Direction {
  /** The part as a weighted sum of the columns. */
  weights: Wide[];
  sumOfSquares: Wide;
  /** The rest of the column's sum of squares, by the earlier direction that accounts for it. */
  accounted: number[];
}

/** A column with less than this share of its variation to itself repeats the others. R's `lm` uses the same. */
const OWN_SHARE = 1e-14;
/** Powers of x are near-copies by nature, and wide arithmetic can follow them this far. */
const OWN_SHARE_OF_POWER = 1e-22;

/** A column's variation: its sum of squares about the mean, or about 0 in a fit with no intercept. */
export function variation(sums: Wide[][], column: number, intercept: boolean): number {
  const total = sums[column][column];
  return (
    intercept ? subtract(total, divide(multiply(sums[0][column], sums[0][column]), sums[0][0])) : total
  )[0];
}

/** True if the values differ by no more than their own rounding, as 0.3 and 0.1 + 0.2 do. */
export function isConstant(columnVariation: number, n: number, { centre, scale }: Axis): boolean {
  return !(Math.sqrt(columnVariation / n) > (Number.EPSILON / 2) * Math.abs(centre / scale));
}

/**
 * Gram–Schmidt, carried out on the cross-products. The last direction is y's: its weights are
 * the coefficients with their signs changed, and its sum of squares is that of the residuals.
 */
export function orthogonalTerms(
  { n, sums, xAxes }: CrossProducts,
  { degree, intercept }: Shape,
): Direction[] {
  const first = intercept ? 1 : 0;
  const directions: Direction[] = [];
  sums.forEach((products, j) => {
    let weights = products.map((_, k) => wide(k === j ? 1 : 0));
    const accounted = directions.map((earlier) => {
      const overlap = dot(earlier.weights, products);
      const amount = divide(overlap, earlier.sumOfSquares);
      weights = weights.map((weight, k) => subtract(weight, multiply(amount, earlier.weights[k])));
      return multiply(amount, overlap)[0];
    });
    directions.push({ weights, sumOfSquares: dot(weights, products), accounted });
    if (j >= first && j < sums.length - 1) refuseIfRedundant(j);
  });
  return directions;

  function refuseIfRedundant(j: number): void {
    const column = j - first;
    const whole = variation(sums, j, intercept);
    const { weights, sumOfSquares } = directions[j];
    if (column < xAxes.length && isConstant(whole, n, xAxes[column]))
      throw new FitRefusal({ kind: "constant", column });
    if (sumOfSquares[0] > whole * (degree > 1 ? OWN_SHARE_OF_POWER : OWN_SHARE)) return;
    if (degree > 1) throw new FitRefusal({ kind: "bunched" });
    const partners = xAxes
      .map((_, k) => k)
      .filter(
        (k) =>
          k < column && weights[first + k][0] ** 2 * variation(sums, first + k, intercept) > 1e-10 * whole,
      );
    throw new FitRefusal({ kind: "collinear", column, partners });
  }
}

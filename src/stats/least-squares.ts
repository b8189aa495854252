import { type Axis, type CrossProducts, crossProducts, type Shape } from "./cross-products";
import { add, multiply, subtract, type Wide, wide } from "./double-double";
import { FitRefusal } from "./fit-problem";
import { countDistinct } from "./moments";
import { isConstant, orthogonalTerms, variation } from "./orthogonal-terms";
import { sum } from "./sum";

/** A least-squares fit. A quantity that does not exist is NaN. */
export interface LeastSquares {
  n: number;
  dfRegression: number;
  dfError: number;
  /** The intercept first, if there is one. */
  coefficients: number[];
  standardErrors: number[];
  /** Each x term's slope in standard deviations of y per standard deviation of the term. */
  standardizedSlopes: number[];
  ssRegression: number;
  ssError: number;
  /** About the mean of y, or about 0 when there is no intercept. */
  ssTotal: number;
  r2: number;
  /** 1 − R², with its own digits when R² is close to 1. */
  unexplained: number;
  /** Divides the squared residuals by `dfError`. */
  residualSd: number;
  /** Divides the squared residuals by n. */
  rmsError: number;
  /** Every point lies on the fit, to within the rounding of the data. */
  exact: boolean;
  constantY: boolean;
  /** The fit at one value for each x column. Leverage is the variance there, in units of the error variance. */
  at(x: number[]): { value: number; leverage: number };
  residuals(): Float64Array;
  leverages(): Float64Array;
}

const STRAIGHT: Shape = { degree: 1, intercept: true };

/** Values that only just differ, such as 1e15 + 1 and 1e15 + 3, are never exact on their rounding alone. */
const EXACT_SHARE = 1e-12;
/** A coefficient that moves the fit by more than this share of y's spread is never rounding. */
const NEGLIGIBLE = 1e-9;

export interface Points {
  y: Float64Array;
  xs: Float64Array[];
}

export function leastSquares(y: Float64Array, xs: Float64Array[], shape: Shape = STRAIGHT): LeastSquares {
  refuseIfTooFew(xs, shape);
  return solve(crossProducts(y, xs, shape), shape, () => ({ y, xs }));
}

/**
 * The one fitting routine: every model, table and check comes through here.
 * Only residuals and leverages need the points themselves.
 */
export function solve(products: CrossProducts, shape: Shape, points: () => Points): LeastSquares {
  const { degree, intercept } = shape;
  const { n, sums, xAxes, yAxis } = products;
  const first = intercept ? 1 : 0;
  const size = sums.length - 1;
  if (sums.some((row, j) => !Number.isFinite(row[j][0]))) throw new FitRefusal({ kind: "out-of-range" });
  const directions = orthogonalTerms(products, shape);
  const ofY = directions[size];
  const total = variation(sums, size, intercept);
  const constantY = isConstant(total, n, yAxis);
  const weights = ofY.weights.slice(0, size).map((weight) => multiply(weight, wide(constantY ? 0 : -1)));
  const slopes = weights.map((weight) => weight[0]);
  const basis = directions
    .slice(0, size)
    .map((direction) => direction.weights.map((weight) => weight[0] / Math.sqrt(direction.sumOfSquares[0])));

  const yLevel = yAxis.centre / yAxis.scale;
  const yRounding = Number.EPSILON * (Math.abs(yLevel) + Math.sqrt(total / n));
  const xRounding = xAxes.reduce(
    (all, axis, k) => all + Math.abs((slopes[first + k] * axis.centre) / axis.scale),
    0,
  );
  const leftOver = Math.max(0, ofY.sumOfSquares[0]);
  const noise = Math.sqrt(leftOver / n);
  // The wide sums round too, which can pass for scatter of this size.
  const sumsRounding =
    sum(ofY.weights.map((weight, j) => Math.abs(weight[0]) * Math.sqrt(sums[j][j][0]))) / 2;
  const exact =
    constantY ||
    n === size ||
    (leftOver < EXACT_SHARE * total && noise <= yRounding + Number.EPSILON * (xRounding + sumsRounding));
  const error = exact ? 0 : leftOver;
  const explained = constantY ? 0 : exact ? total : sum(ofY.accounted.slice(first));
  const dfError = n - size;
  const errorSd = Math.sqrt(error / dfError);

  const uncentred = directions
    .slice(0, size)
    .map((direction) => uncentre(direction.weights.slice(0, size), xAxes, shape));
  const errorFactors = weights.map((_, j) =>
    Math.hypot(...uncentred.map((row, k) => row[j][0] / Math.sqrt(directions[k].sumOfSquares[0]))),
  );
  // What rounding alone could produce is 0: y = 0.1x has no intercept of 1e-17. Repeated values
  // round alike, so y's rounding need not average out over the rows.
  const dust = exact ? Math.max(3 * noise, (Math.sqrt(n) * yRounding) / 2) : 1e-29 * Math.sqrt(total);
  const estimates = uncentre(weights, xAxes, shape).map((estimate, j) => {
    const value = j < first ? add(estimate, wide(yLevel))[0] : estimate[0];
    const isDust = Math.abs(value) <= dust * errorFactors[j];
    return !constantY && isDust && Math.abs(value) * termSize(j) < NEGLIGIBLE * Math.sqrt(total / n)
      ? 0
      : value;
  });

  /** The typical size of a term about 0, on the scale of its coefficient. */
  function termSize(j: number): number {
    if (j < first) return 1;
    const k = degree === 1 ? j - first : 0;
    const level = Math.abs(xAxes[k].centre / xAxes[k].scale) + Math.sqrt(sums[first + k][first + k][0] / n);
    return degree === 1 ? level : level ** j;
  }

  function inDataUnits(value: number, j: number): number {
    let result = value * yAxis.scale;
    if (degree === 1) return j < first ? result : result / xAxes[j - first].scale;
    for (let power = first; power <= j; power++) result /= xAxes[0].scale;
    return result;
  }

  const terms = new Float64Array(size).fill(1);
  function loadTerms(columns: ArrayLike<number>[], i: number): void {
    for (let c = 0; c < xAxes.length; c++)
      terms[first + c] = (columns[c][i] - xAxes[c].centre) / xAxes[c].scale;
    for (let j = first + 1; j < first + degree; j++) terms[j] = terms[j - 1] * terms[first];
  }
  function combine(by: number[], count: number): number {
    let value = 0;
    for (let j = 0; j < count; j++) value += by[j] * terms[j];
    return value;
  }
  function leverage(): number {
    let squares = 0;
    for (let k = 0; k < size; k++) {
      const along = combine(basis[k], k + 1);
      squares += along * along;
    }
    return squares;
  }
  function perRow(valueAt: (y: number) => number): () => Float64Array {
    let values: Float64Array | undefined;
    return () => {
      if (values) return values;
      const { y, xs } = points();
      values = new Float64Array(n);
      for (let i = 0; i < n; i++) {
        loadTerms(xs, i);
        values[i] = valueAt(y[i]);
      }
      return values;
    };
  }

  const coefficients = estimates.map(inDataUnits);
  if (coefficients.some((value, j) => !Number.isFinite(value) || (value === 0) !== (estimates[j] === 0))) {
    throw new FitRefusal({ kind: "out-of-range" });
  }
  return {
    n,
    dfRegression: size - first,
    dfError,
    coefficients,
    standardErrors: errorFactors.map((factor, j) => inDataUnits(factor * errorSd, j)),
    standardizedSlopes: slopes
      .slice(first)
      .map((slope, k) =>
        constantY ? NaN : slope * Math.sqrt(variation(sums, first + k, intercept) / total),
      ),
    ssRegression: squared(explained, yAxis),
    ssError: squared(error, yAxis),
    ssTotal: squared(constantY ? 0 : total, yAxis),
    r2: constantY ? NaN : Math.min(1, explained / total),
    unexplained: constantY ? NaN : error / total,
    residualSd: errorSd * yAxis.scale,
    rmsError: Math.sqrt(error / n) * yAxis.scale,
    exact,
    constantY,
    at(x) {
      loadTerms(
        x.map((value) => [value]),
        0,
      );
      return { value: yAxis.centre + combine(slopes, size) * yAxis.scale, leverage: leverage() };
    },
    residuals: perRow((y) => (exact ? 0 : y - yAxis.centre - combine(slopes, size) * yAxis.scale)),
    leverages: perRow(leverage),
  };
}

function refuseIfTooFew(xs: Float64Array[], { degree, intercept }: Shape): void {
  const n = xs[0].length;
  const size = Number(intercept) + xs.length * degree;
  const needed = Math.max(2, size);
  if (n < needed) throw new FitRefusal({ kind: "too-few-rows", n, needed });
  if (degree === 1) return;
  const distinct = countDistinct(xs[0], size);
  if (distinct > 1 && distinct < size) throw new FitRefusal({ kind: "too-few-distinct", distinct, needed });
}

/** A sum of squares in the data's units, or NaN where a double is too coarse to tell it from 0. */
function squared(scaled: number, { scale }: Axis): number {
  return scaled * scale * scale || (scaled === 0 ? 0 : NaN);
}

/** Turns the weights of centred terms into those of the same terms about 0. */
function uncentre(weights: Wide[], xAxes: Axis[], { degree, intercept }: Shape): Wide[] {
  const result = weights.slice();
  if (!intercept) return result;
  const fold = (into: number, from: number, { centre, scale }: Axis): void => {
    result[into] = subtract(result[into], multiply(result[from], wide(centre / scale)));
  };
  if (degree === 1) for (let k = 0; k < xAxes.length; k++) fold(0, k + 1, xAxes[k]);
  // Horner's scheme, repeated, shifts a polynomial.
  else
    for (let low = 0; low < degree; low++) for (let j = degree - 1; j >= low; j--) fold(j, j + 1, xAxes[0]);
  return result;
}

/**
 * A number held as the unevaluated sum of two doubles, which gives about 32 digits
 * (Dekker 1971). Cross-products lose half their digits, so a fit needs these to keep 16.
 */
export type Wide = readonly [high: number, low: number];

/** 2^27 + 1 splits a double into two halves whose products are exact. */
const SPLITTER = 134217729;

function highHalf(value: number): number {
  const spread = SPLITTER * value;
  return spread - (spread - value);
}

/** What rounding dropped from `sum`, the double nearest to a + b. */
export function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** What rounding dropped from `product`, the double nearest to a × b. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = highHalf(a);
  const bHigh = highHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

export function wide(high: number, low = 0): Wide {
  const sum = high + low;
  return [sum, sumError(high, low, sum)];
}

export function add(a: Wide, b: Wide): Wide {
  const sum = a[0] + b[0];
  return wide(sum, sumError(a[0], b[0], sum) + a[1] + b[1]);
}

export function subtract(a: Wide, b: Wide): Wide {
  return add(a, [-b[0], -b[1]]);
}

export function multiply(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  return wide(product, productError(a[0], b[0], product) + a[0] * b[1] + a[1] * b[0]);
}

export function divide(a: Wide, b: Wide): Wide {
  const quotient = a[0] / b[0];
  return wide(quotient, subtract(a, multiply(b, [quotient, 0]))[0] / b[0]);
}

export function dot(a: Wide[], b: Wide[]): Wide {
  return a.reduce((sum, value, i) => add(sum, multiply(value, b[i])), wide(0));
}

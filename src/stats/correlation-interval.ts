import { normalQuantile } from "./distributions";

/** Fisher's z interval for Pearson's r, as in R's `cor.test`. It needs at least 4 pairs. */
export function correlationInterval(
  r: number,
  n: number,
  confidence: number,
): [lower: number, upper: number] {
  const margin = n > 3 ? -normalQuantile((1 - confidence) / 2) / Math.sqrt(n - 3) : NaN;
  return [Math.tanh(Math.atanh(r) - margin), Math.tanh(Math.atanh(r) + margin)];
}

import { decimalGap } from "./decimal-gap";
import { mean, moments } from "./moments";
import type { MeanSummary } from "./t-interval";

export interface GroupSummary extends MeanSummary {
  /** The mean, measured from a point that all the groups share. Differences of these keep every digit. */
  offset: number;
}

/** An SD within a few roundings of the values' size is no spread: 0.3 and 0.1 + 0.2 are the same value. */
export function realSpread(sd: number, size: number): number {
  return sd <= 2 * Number.EPSILON * Math.abs(size) ? 0 : sd;
}

export function summariseGroups(samples: Float64Array[]): GroupSummary[] {
  const gap = decimalGap(samples);
  return samples.map((values) => {
    const fromFirst = moments(values.map((value) => gap(value, values[0])));
    return {
      n: values.length,
      mean: mean(values),
      sd: realSpread(fromFirst.sd, values[0]),
      offset: gap(values[0], samples[0][0]) + fromFirst.mean,
    };
  });
}

export function totalCount(groups: MeanSummary[]): number {
  return groups.reduce((sum, { n }) => sum + n, 0);
}

/** The SD within groups, if they all share one. A group of one adds nothing to it. */
export function pooledSd(groups: MeanSummary[]): number {
  const spreads = groups.map(({ n, sd }) => (n > 1 ? sd * Math.sqrt(n - 1) : 0));
  return Math.hypot(...spreads) / Math.sqrt(totalCount(groups) - groups.length);
}

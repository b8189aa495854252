import { decimalGap } from "./decimal-gap";
import { extent, mean, moments } from "./moments";
import type { MeanSummary } from "./t-interval";

export interface GroupSummary extends MeanSummary {
  /** The mean, measured from a point that all the groups share. Differences of these keep every digit. */
  offset: number;
}

/** A few roundings of numbers of this size make no real amount: 0.3 and 0.1 + 0.2 are the same value. */
export function beyondRounding(amount: number, size: number): number {
  return Math.abs(amount) <= 2 * Number.EPSILON * Math.abs(size) ? 0 : amount;
}

export function summariseGroups(samples: Float64Array[]): GroupSummary[] {
  const gap = decimalGap(samples);
  const earlier: { offset: number; reach: number }[] = [];
  return samples.map((values) => {
    const start = gap(values[0], samples[0][0]);
    const fromFirst = moments(values.map((value) => gap(value, values[0])));
    const own = { offset: start + fromFirst.mean, reach: Math.abs(start) + fromFirst.max - fromFirst.min };
    // Equal means must come out equal, and not 1e-17 apart.
    const twin = earlier.find(
      ({ offset, reach }) => beyondRounding(offset - own.offset, reach + own.reach) === 0,
    );
    earlier.push(own);
    return {
      n: values.length,
      mean: mean(values),
      sd: beyondRounding(fromFirst.sd, values[0]),
      offset: (twin ?? own).offset,
    };
  });
}

export function largestSize(values: Float64Array): number {
  return Math.max(...extent(values).map(Math.abs));
}

export function totalCount(groups: MeanSummary[]): number {
  return groups.reduce((sum, { n }) => sum + n, 0);
}

/** The SD within groups, if they all share one. A group of one adds nothing to it. */
export function pooledSd(groups: MeanSummary[]): number {
  const spreads = groups.map(({ n, sd }) => (n > 1 ? sd * Math.sqrt(n - 1) : 0));
  return Math.hypot(...spreads) / Math.sqrt(totalCount(groups) - groups.length);
}

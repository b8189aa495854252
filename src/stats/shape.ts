import { moments } from "./moments";

/** Both are 0 for a normal distribution, and NaN for constant values. */
export interface DistributionShape {
  /** Positive for a long tail of high values. */
  skewness: number;
  /** Positive for more extreme values, on either side, than a normal distribution has. */
  excessKurtosis: number;
}

export function distributionShape(values: ArrayLike<number>): DistributionShape {
  const { n, mean, sd } = moments(values);
  const spread = sd * Math.sqrt((n - 1) / n);
  let cubes = 0;
  let fourths = 0;
  for (let i = 0; i < n; i++) {
    const z = (values[i] - mean) / spread;
    cubes += z * z * z;
    fourths += z * z * z * z;
  }
  return { skewness: cubes / n, excessKurtosis: fourths / n - 3 };
}

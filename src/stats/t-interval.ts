import { tCritical, tTwoSided } from "./distributions";

/** An estimate with its t interval, and the two-sided t test of whether it differs from a claimed value. */
export interface TInterval {
  estimate: number;
  standardError: number;
  df: number;
  confidence: number;
  critical: number;
  margin: number;
  lower: number;
  upper: number;
  claim: number;
  t: number;
  p: number;
}

export function tInterval(
  estimate: number,
  standardError: number,
  df: number,
  confidence: number,
  claim = 0,
): TInterval {
  const critical = tCritical(confidence, df);
  const margin = critical * standardError;
  const t = (estimate - claim) / standardError;
  const [lower, upper] = [estimate - margin, estimate + margin];
  return {
    estimate,
    standardError,
    df,
    confidence,
    critical,
    margin,
    lower,
    upper,
    claim,
    t,
    // A t whose square overflows leaves a tail of less than 1e-154.
    p: standardError > 0 && t * t === Infinity ? 0 : tTwoSided(t, df),
  };
}

export interface MeanSummary {
  mean: number;
  sd: number;
  n: number;
}

export function meanInterval({ mean, sd, n }: MeanSummary, confidence: number, claim?: number): TInterval {
  return tInterval(mean, sd / Math.sqrt(n), n - 1, confidence, claim);
}

import type { Check, CheckName, Finding, Verdict } from "./finding";

export function check(name: CheckName, verdict: Verdict, finding: Finding, points: number[] = []): Check {
  return { name, verdict, points, finding };
}

export function untestable(
  name: CheckName,
  reason: Extract<Finding, { kind: "untestable" }>["reason"],
): Check {
  return check(name, "Cannot tell", { kind: "untestable", reason });
}

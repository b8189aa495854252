import { CLEAN, FLAWED, HARMLESS } from "./scenarios";
import { measure, type Scenario, SIX } from "./simulate";

// A small version of `npm run calibrate`. Scenarios are pooled, since a few dozen sets of one prove little.
function pooled(
  scenarios: Scenario[],
  setsInAll: number,
  rate: (rates: ReturnType<typeof measure>) => number,
) {
  const sets = Math.ceil(setsInAll / scenarios.length);
  return scenarios.reduce((sum, scenario, i) => sum + rate(measure(scenario, sets, i)), 0) / scenarios.length;
}

test("at most 5% of clean sets get a Caution", () => {
  expect(
    pooled(
      CLEAN.filter(({ n }) => n <= 100),
      900,
      (rates) => rates.any,
    ),
  ).toBeLessThanOrEqual(0.05);
  expect(
    pooled(
      CLEAN.filter(({ n }) => n === 1000),
      60,
      (rates) => rates.any,
    ),
  ).toBeLessThanOrEqual(0.05);
});

test.each(SIX)("a clear flaw in %s is blamed on that row, and on no other", (flaw) => {
  const scenarios = FLAWED.filter((scenario) => scenario.flaw === flaw);
  expect(pooled(scenarios, 240, (rates) => rates.row(flaw))).toBeGreaterThanOrEqual(0.95);
  expect(pooled(scenarios, 240, (rates) => rates.alone)).toBeGreaterThanOrEqual(0.9);
});

test("t(10) errors in 1,000 rows seldom get a Normality Caution", () => {
  const scenarios = HARMLESS.filter(({ label }) => label === "t(10) errors");
  expect(pooled(scenarios, 40, (rates) => rates.row("Normality"))).toBeLessThanOrEqual(0.1);
});

import { moments } from "../../src/stats/moments";
import { seededRandom } from "../../src/stats/random";
import cases from "../fixtures/r/random.json";

test.each(cases)("the seed $seed gives R's draws", ({ seed, uniform, normal }) => {
  const random = seededRandom(seed);
  for (const expected of uniform) expect(random.uniform()).toBeCloseTo(expected, 14);
  for (const expected of normal) expect(random.normal()).toBeCloseTo(expected, 13);
});

test("consecutive seeds start with unrelated draws", () => {
  const firsts = Array.from({ length: 4000 }, (_, seed) => seededRandom(seed).normal());
  const steps = firsts.slice(1).map((value, i) => value - firsts[i]);
  // About four standard errors.
  expect(Math.abs(moments(firsts).mean)).toBeLessThan(0.07);
  expect(Math.abs(moments(firsts).sd - 1)).toBeLessThan(0.05);
  expect(Math.abs(moments(steps).sd - Math.SQRT2)).toBeLessThan(0.08);
});

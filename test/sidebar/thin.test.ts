import fc from "fast-check";
import { thinned } from "../../src/sidebar/plots/thin";
import { seededRandom } from "../../src/stats/random";

const random = seededRandom(1);
const cloud = (centre: number) => Float64Array.from({ length: 100_000 }, () => centre + 8 * random.normal());
const [xs, ys] = [cloud(130), cloud(90)];
const same = (value: number) => value;

test("thinning 100,000 points leaves a dot on any outlier, wherever it lies", () => {
  const place = fc.record({ i: fc.nat(99_999), x: fc.integer({ min: 0, max: 60 }), y: fc.nat(190) });
  fc.assert(
    fc.property(place, ({ i, x, y }) => {
      const dots = thinned(xs.with(i, x), ys.with(i, y), same, same);
      expect(dots).toContainEqual([x, y]);
      expect(dots.length).toBeLessThan(2000);
    }),
    { seed: 1, numRuns: 10 },
  );
});

test("a short sample keeps every point, even those that coincide", () => {
  expect(thinned([1, 1, 2], [5, 5, 6], same, same)).toEqual([
    [1, 5],
    [1, 5],
    [2, 6],
  ]);
});

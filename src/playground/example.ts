import { randomLcg, randomNormal, randomUniform } from "d3-random";
import type { StoredCell } from "./workbook/workbook";

export const EXAMPLE_NAME = "Study time (simulated)";

/** Forty made-up students, the same each time: 52 points, plus 2.6 for each hour, plus noise. */
export function exampleRows(): StoredCell[][] {
  const source = randomLcg(0.42);
  const drawHours = randomUniform.source(source)(1, 14);
  const drawNoise = randomNormal.source(source)(0, 5.5);
  const students = Array.from({ length: 40 }, (_, index) => {
    const hours = Math.round(drawHours() * 2) / 2;
    return [index + 1, hours, Math.round(52 + 2.6 * hours + drawNoise())];
  });
  return [["Student", "Hours of study", "Exam score"], ...students].map((row) =>
    row.map((value) => ({ value })),
  );
}

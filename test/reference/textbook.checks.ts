import { columnOf, formula, table } from "../support/formulas";
import { type Checks, type Columns, expectFigures, fileChecks } from "./check";

type Pair = [y: unknown[][], x: unknown[][]];

const line = (pair: Pair) => [formula("INTERCEPT_LS", ...pair), formula("SLOPE_LS", ...pair)];
const stats = (pair: Pair, ...names: string[]) => names.map((name) => formula("STAT_LS", name, ...pair));
const predicted = (pair: Pair, ...at: number[]) => columnOf(table("PREDICT_LS", [at], ...pair), "Predicted");
const only = (pair: Pair, keep: (row: number) => boolean) =>
  pair.map((cells) => cells.filter((_, row) => row === 0 || keep(row))) as Pair;

/** The worked figures of the lectures, unrounded. */
const checks: Checks = (folder) => {
  const check = (file: string, title: string, figures: string, values: (columns: Columns) => unknown[]) =>
    fileChecks(folder, `textbook/${file}`, title, (columns) =>
      expectFigures(values(columns), figures.split(" ")),
    );
  return [
    check("energy_bars.csv", "Energy bars", "20.46771 22.33229", (c) => table("TCI", c(0))[0]),
    check("sarah_height.csv", "Height on age", "71.95 0.383333 88.05 209.95", (c) => {
      const pair: Pair = [c("height_cm"), c("age_months")];
      return [...line(pair), ...predicted(pair, 42, 360)];
    }),
    check("income.data.csv", "Happiness on income", "0.2042704 0.7138255 0.7493218 0.7181005 498", (c) => {
      const pair: Pair = [c("happiness"), c("income")];
      return [...line(pair), ...stats(pair, "r2", "residual_sd", "n")];
    }),
    check("husbands_wives.csv", "Husband's age on wife's", "3.590139 0.966697 32.59 170 29", (c) => {
      const pair: Pair = [c("age_husband"), c("age_wife")];
      return [...line(pair), ...predicted(pair, 30), ...stats(pair, "n", "rows_left_out")];
    }),
    check("gesell.csv", "Gesell, then without child 18", "-1.126989 0.41 -0.779221 0.11", (c) => {
      const all: Pair = [c("Score"), c("Age")];
      return [all, only(all, (row) => row !== 18)].flatMap((pair) => [line(pair)[1], ...stats(pair, "r2")]);
    }),
    check("penguins.csv", "Penguins, then by species", "-0.08502 0.17883 0.22221 0.20484", (c) => {
      const [all, species] = [[c("bill_depth_mm"), c("bill_length_mm")] as Pair, c("species")];
      const groups = ["Adelie", "Chinstrap", "Gentoo"].map((name) =>
        only(all, (i) => species[i][0] === name),
      );
      return [all, ...groups].map((pair) => line(pair)[1]);
    }),
    ...[1, 2, 3, 4].map((set) =>
      check("anscombe.csv", `Anscombe ${set}`, "3.00 0.500 0.67", (c) => {
        const pair: Pair = [c(`y${set}`), c(`x${set}`)];
        return [...line(pair), ...stats(pair, "r2")];
      }),
    ),
  ].flat();
};

export default checks;

import { rowOf, table } from "../support/formulas";
import { type Checks, expectDigits, expectFigures, fileChecks, nistSet } from "./check";

/** The targets: correct digits of F and of the two sums of squares in R 4.2.2, as anova.R measures them. */
const R_DIGITS = {
  SiRstv: [13.2, 12.7, 12.8],
  AtmWtAg: [11.7, 9.6, 11.1],
  SmLs01: [15, 15, 15],
  SmLs02: [14.9, 14.2, 15],
  SmLs04: [10.4, 10, 10.2],
  SmLs05: [10.2, 9.9, 10.2],
  SmLs07: [4.6, 4, 4.1],
  SmLs08: [3.2, 3.8, 2.6],
};

const values = (report: (number | string)[][], ...labels: string[]) =>
  labels.map((label) => rowOf(report, label)[0]);

const checks: Checks = (folder) => [
  ...Object.entries(R_DIGITS).map(([name, targets]) => ({
    name,
    run() {
      const { header, rows } = nistSet(folder, name);
      const [between, within] = [/^Between\D+(.*)/m, /^Within\D+(.*)/m].map((pattern) =>
        String(pattern.exec(header)?.[1]).trim().split(/\s+/).map(Number),
      );
      const report = table(
        "ANOVA_REPORT",
        rows.map(([, y]) => [y]),
        rows.map(([group]) => [group]),
      );
      const found = values(report, "Statistic", "Sum of squares between", "Sum of squares within");
      const certified = [between[3], between[1], within[1]];
      return ["F", "between", "within"]
        .map((label, k) => expectDigits(label, [found[k]], [certified[k]], targets[k]))
        .join(", ");
    },
  })),
  // The figures are R's, from oneway.test and chisq.test.
  ...fileChecks(folder, "textbook/penguins.csv", "Penguins' mass by species", (c) =>
    expectFigures(
      values(table("ANOVA_REPORT", c("body_mass_g"), c("species")), "Statistic", "Welch F", "Welch df error"),
      ["343.6262752", "317.5722671", "189.4784133"],
    ),
  ),
  ...fileChecks(folder, "textbook/penguins.csv", "Penguins' species and island", (c) =>
    expectFigures(values(table("CHISQ_REPORT", c("species"), c("island")), "Statistic", "df"), [
      "299.5503274",
      "4",
    ]),
  ),
];

export default checks;

import { rowOf, table } from "../support/formulas";
import { type Checks, expectFigures, fileChecks } from "./check";

/** From R's lm(bill_depth_mm ~ bill_length_mm), alone, with species added, and within each species. */
const SLOPES = {
  "Slope alone": "-0.085021281",
  "Slope adjusted": "0.199894281",
  "Slope within Adelie": "0.17883",
  "Slope within Chinstrap": "0.22221",
  "Slope within Gentoo": "0.20484",
};

const checks: Checks = (folder) =>
  fileChecks(folder, "textbook/penguins.csv", "Penguins' reversal", (c) => {
    const report = table("ADJUST_LS", c("bill_depth_mm"), c("bill_length_mm"), c("species"));
    const conclusion = String(rowOf(report, "Conclusion")[0]);
    if (!conclusion.startsWith("Simpson's reversal")) throw new Error(conclusion);
    return expectFigures(
      Object.keys(SLOPES).map((label) => rowOf(report, label)[0]),
      Object.values(SLOPES),
    );
  });

export default checks;

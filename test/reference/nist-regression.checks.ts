import { columnOf, table } from "../support/formulas";
import { type Checks, expectDigits, nistSet } from "./check";

const MODELS = {
  Norris: "linear",
  Pontius: "quadratic",
  NoInt1: "origin",
  NoInt2: "origin",
  Filip: "poly10",
  Longley: "linear",
  Wampler1: "poly5",
  Wampler2: "poly5",
  Wampler3: "poly5",
  Wampler4: "poly5",
  Wampler5: "poly5",
};

const checks: Checks = (folder) =>
  Object.entries(MODELS).map(([name, model]) => ({
    name,
    run() {
      const { header, rows } = nistSet(folder, name);
      const certified = [...header.matchAll(/^ +B\d+ +(\S+) +(\S+)/gm)];
      const [estimates, errors] = [1, 2].map((k) => certified.map((match) => Number(match[k])));
      const [y, x] = [rows.map((row) => row.slice(0, 1)), rows.map((row) => row.slice(1))];
      const result = table("COEFFICIENTS_LS", y, x, model);
      if (certified.length !== result.length - 1) throw new Error("The number of terms differs.");
      return [
        expectDigits("coefficients", columnOf(result, "Estimate"), estimates, 13),
        expectDigits("standard errors", columnOf(result, "Std error"), errors, 12),
      ].join(", ");
    },
  }));

export default checks;

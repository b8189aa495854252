import { rowOf, table } from "../support/formulas";
import { type Checks, expectDigits, nistSet } from "./check";

/** The targets: correct digits of the mean and SD in R 4.2.2, as nist-univariate.R measures them. */
const R_DIGITS = {
  PiDigits: [15, 15],
  Lottery: [15, 15],
  Lew: [15, 15],
  Mavro: [15, 13.1],
  Michelso: [15, 13.8],
  NumAcc1: [15, 15],
  NumAcc2: [15, 15],
  NumAcc3: [15, 9.4],
  NumAcc4: [15, 8.2],
};

const checks: Checks = (folder) =>
  Object.entries(R_DIGITS).map(([name, targets]) => ({
    name,
    run() {
      const { header, rows } = nistSet(folder, name);
      const certified = [/ybar: +(\S+)/, / s: +(\S+)/].map((pattern) => Number(pattern.exec(header)?.[1]));
      const steps = table("TCI_STEPS", rows);
      return ["Mean", "SD"]
        .map((label, k) => expectDigits(label, [rowOf(steps, label)[2]], [certified[k]], targets[k]))
        .join(", ");
    },
  }));

export default checks;

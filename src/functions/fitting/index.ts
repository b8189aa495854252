import type { SheetFunction } from "../define-function";
import { compareLs } from "./compare";
import { equationLs, interceptLs, slopeLs, stepsLs } from "./line";
import { predictLs } from "./predict";
import { residualsLs } from "./residuals";
import { statLs } from "./statistic";
import { coefficientsLs, summaryLs } from "./summary";

export const fitting: SheetFunction[] = [
  slopeLs,
  interceptLs,
  statLs,
  equationLs,
  coefficientsLs,
  summaryLs,
  predictLs,
  residualsLs,
  stepsLs,
  compareLs,
];

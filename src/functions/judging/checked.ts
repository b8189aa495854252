import type { CellRange } from "../../cells/cell";
import { sampleColumns } from "../../cells/sample";
import type { Analysis } from "../../findings/analysis";
import { LINEAR, type Model } from "../../stats/models";
import { analyse } from "../analyse";
import { LIMITS } from "../limits";

/** The most rows that a formula checks, for a model with this many terms besides the intercept. */
export function mostCheckedRows(terms: number): number {
  return Math.min(LIMITS.checkedRows, Math.floor(LIMITS.checkedValues / terms));
}

/** From cells to a fit that is small enough for a formula to check. */
export function analyseToCheck(y: CellRange, x: CellRange, model: Model = LINEAR): Analysis {
  const terms = Math.max(sampleColumns(y, [x]).length - 1, model.degree);
  return analyse(y, x, model, mostCheckedRows(terms));
}

import type { Model } from "../../stats/models";
import { residualSpace } from "../../stats/residual-space";
import type { Analysis } from "../analysis";
import { compareModels } from "../compare-models";
import { curveSignal } from "./curve";
import { settingOf } from "./setting";
import { shapeSignal } from "./shape";
import { spreadSignal } from "./spread";

const TESTS = { curve: curveSignal, spread: spreadSignal, shape: shapeSignal };

/** Another model that these data allow, that predicts about as well as the best, and that is free of this flaw. */
export function betterModel(analysis: Analysis, flaw: keyof typeof TESTS): Model | undefined {
  const { xs, model, y } = analysis.fit;
  // Of our models, only a logarithm of y changes the scatter.
  if (xs.length > 1 || (flaw !== "curve" && !model.logY && y.some((value) => value <= 0))) return undefined;
  return compareModels(analysis)
    .filter(({ standing }) => standing === "recommended" || standing === "as-good")
    .sort((a, b) => Number(b.standing === "recommended") - Number(a.standing === "recommended"))
    .map(({ fit }) => fit)
    .filter((fit) => fit.model !== model && (flaw === "curve" || fit.model.logY !== model.logY))
    .find((fit) => {
      if (fit.exact) return true;
      const [space, setting] = [residualSpace(fit), settingOf(fit)];
      return (
        !curveSignal(space, setting)?.matters && (flaw === "curve" || !TESTS[flaw](space, setting)?.matters)
      );
    })?.model;
}

import type { Fit, Model } from "../../stats/models";
import { extent } from "../../stats/moments";
import { remembered } from "../../stats/remembered";
import { residualSpace } from "../../stats/residual-space";
import type { Analysis } from "../analysis";
import { compareModels } from "../compare-models";
import { timeVariable } from "../time-order";
import { curveSignal } from "./curve";
import { fitOfRest } from "./points";
import { settingOf } from "./setting";
import { shapeSignal } from "./shape";
import { spreadSignal } from "./spread";

const TESTS = { curve: curveSignal, spread: spreadSignal, shape: shapeSignal };

/** A suggestion needs no more rows than this, and trying six models on many more would take seconds. */
const ENOUGH_ROWS = 5000;
/** Multiples of this spread evenly, whatever cycle the rows have. */
const GOLDEN_RATIO = 0.6180339887498949;

/** The fits that predict about as well as the best, the recommended one first. */
const goodFits = remembered(({ sample, fit }: Analysis): Fit[] => {
  const dropped: number[] = [];
  for (let i = 0; i < fit.n; i++) if ((i * GOLDEN_RATIO) % 1 > ENOUGH_ROWS / fit.n) dropped.push(i);
  const thinned = (dropped.length > 0 && fitOfRest(fit, dropped)) || fit;
  const [canLogX, canLogY] = [fit.xs[0], fit.y].map((values) => extent(values)[0] > 0);
  const candidates = compareModels({ sample, fit: thinned });
  return ["recommended", "as-good"]
    .flatMap((wanted) => candidates.filter(({ standing }) => standing === wanted))
    .map((candidate) => candidate.fit)
    .filter(({ model }) => model !== fit.model && (canLogX || !model.logX) && (canLogY || !model.logY));
});

/** Another model that these data allow, that predicts about as well as the best, and that is free of this flaw. */
export function betterModel(analysis: Analysis, flaw: keyof typeof TESTS): Model | undefined {
  const { xs, model } = analysis.fit;
  if (xs.length > 1) return undefined;
  return goodFits(analysis).find((fit) => {
    // Of our models, only a logarithm of y changes the scatter.
    if (flaw !== "curve" && fit.model.logY === model.logY) return false;
    if (fit.exact) return true;
    const [space, setting] = [residualSpace(fit), settingOf(fit, timeVariable(analysis) && fit.xs[0])];
    return !curveSignal(space, setting)?.matters && !TESTS[flaw](space, setting)?.matters;
  })?.model;
}

import type { Analysis } from "../findings/analysis";
import { couldBeChance } from "../findings/strength";
import { adjustedR2, fitPValue } from "../stats/inference";
import { moments } from "../stats/moments";
import { causeSentence, concernSentence } from "./concern";
import { counted, percent, pValue, ratio, significant } from "./numbers";
import { fitNoun, leftOutSentence, missText, nameOf, paragraph, xNames } from "./phrases";

function shareSentence(analysis: Analysis): string {
  const { sample, fit } = analysis;
  const { model, r2 } = fit;
  const y = nameOf(sample.y);
  const share = percent(r2);
  const rows = `across these ${counted(fit.n, "row")}`;
  if (!model.intercept)
    return `The ${fitNoun(analysis)} through the origin accounts for ${share} of the squared distance of ${y} from zero ${rows} (uncentred R² = ${ratio(r2)}). This is not comparable with an ordinary R², and is usually higher.`;
  if (model.logY)
    return `The ${model.name} curve in ${xNames(analysis)} accounts for ${share} of the variation in the logarithm of ${y} ${rows} (R² = ${ratio(r2)}, on that log scale).`;
  const adjusted =
    fit.dfRegression > 1 && !fit.exact
      ? `; ${ratio(adjustedR2(fit))} adjusted for its ${fit.dfRegression} terms`
      : "";
  const subject =
    model.name === "linear"
      ? `Differences in ${xNames(analysis)} ${sample.xs.length > 1 ? "together " : ""}account`
      : `The ${model.name} curve in ${xNames(analysis)} accounts`;
  if (model.name === "linear" && couldBeChance(fitPValue(fit)))
    return `A straight-line fit to ${xNames(analysis)} accounts for ${share} of the variation in ${y} ${rows} (R² = ${ratio(r2)}${adjusted}).`;
  return `${subject} for ${share} of the variation in ${y} ${rows} (R² = ${ratio(r2)}${adjusted}).`;
}

function missSentence(analysis: Analysis): string {
  const { fit } = analysis;
  const noun = fitNoun(analysis);
  if (fit.dfError === 0)
    return `This ${noun} would pass through any ${fit.n} points, so that says nothing about the relationship.`;
  if (fit.exact)
    return `Every point lies exactly on the ${noun}, as happens when one column is calculated from another.`;
  const guess = moments(fit.response).sd;
  const [miss, baseline] = [
    missText(analysis, fit.residualSd, fit.residualSd < 1 ? 2 : 3),
    missText(analysis, guess, guess < 1 ? 2 : 3),
  ];
  const start = `Predictions from the ${noun} are typically off by ${miss}`;
  if (guess === 0) return `${start}.`;
  return fit.residualSd >= guess || miss === baseline
    ? `${start}, which is no better than always guessing the average.`
    : `${start}, against ${baseline} if you always guessed the average.`;
}

/** What R² means for this fit. y must vary. */
export function explainR2(analysis: Analysis): string {
  const { fit, sample } = analysis;
  const p = fitPValue(fit);
  if (fit.dfError === 0)
    return paragraph(shareSentence(analysis), missSentence(analysis), leftOutSentence(sample));
  return paragraph(
    shareSentence(analysis),
    { aside: missSentence(analysis) },
    couldBeChance(p)
      ? `Chance alone could give this much (${pValue(p)}), though another kind of pattern may exist.`
      : { aside: causeSentence(analysis) },
    concernSentence(analysis, "r2"),
    leftOutSentence(sample),
  );
}

/** What an R² means when only the number is known. */
export function explainBareR2(r2: number): string {
  const r = ratio(Math.sqrt(r2));
  return paragraph(
    `An R² of ${significant(r2, 15)} means that the model accounts for ${percent(r2)} of the variation in y${r2 > 0 && r2 < 1 ? `, and leaves ${percent(1 - r2)} unexplained` : ""}.`,
    r2 === 0
      ? "It predicts no better than the average of y, though a pattern of another shape may exist."
      : r2 === 1
        ? "Every point lies exactly on the fit."
        : `Its typical miss is about ${percent(Math.sqrt(1 - r2))} of the miss from always guessing the average. For a straight line, r is ${r} or −${r}.`,
    "R² alone shows neither that the model has the right shape nor that x causes y. Give the y and x ranges to have the fit checked.",
  );
}

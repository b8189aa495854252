import type { Variable } from "../cells/read-rows";
import { isCurrency } from "../cells/units";
import type { Analysis } from "../findings/analysis";
import { judgeClaim } from "../findings/claim";
import { interceptHasMeaning } from "../findings/intercept";
import { coefficientIntervals } from "../stats/inference";
import { withoutIntercept } from "../stats/models";
import { extent } from "../stats/moments";
import type { TInterval } from "../stats/t-interval";
import { causeSentence, concernSentence } from "./concern";
import { counted, digitsToResolve, level, num, pValue } from "./numbers";
import { isShortEnough, leftOutSentence, nameOf, paragraph, slopeStep } from "./phrases";
import { amountText, valueText, withUnit } from "./quantities";

/** "Each extra cm of Length", "Each year", and the size of that step in x's own numbers. */
function stepOf(x: Variable): [text: string, size: number] {
  const [timeUnit, size] = slopeStep(x);
  const name = nameOf(x);
  if (x.kind === "date") return [`each ${timeUnit} later`, size];
  if (timeUnit) return [`each extra ${timeUnit} of ${name}`, size];
  if (x.unit === "%") return [`each extra percentage point of ${name}`, 1];
  if (isCurrency(x.unit)) return [`each extra ${x.unit}1 of ${name}`, 1];
  if (/^(year|quarter|month|week|day|hour|minute|second)$/i.test(name))
    return [`each extra ${name.toLowerCase()}`, 1];
  // A step of 1 means little where all of x spans far less, as fractions do.
  const [min, max] = extent(x.values);
  const step = max - min < 1 ? 10 ** Math.floor(Math.log10(max - min)) : 1;
  const unit =
    step === 1
      ? x.unit.replace(/^(year|month|week|day|hour|minute|second|mile|point|degree)s$/i, "$1")
      : x.unit;
  return [`each increase of ${withUnit(num(step), unit)} in ${name}`, step];
}

/** "0.71 higher (95% confidence interval 0.68 to 0.75)". */
function changeText(y: Variable, slope: TInterval, step: number, isBrief: boolean): string {
  const sign = slope.estimate < 0 ? -1 : 1;
  const size = sign * slope.estimate * step;
  const [up, down] = y.kind === "date" ? ["later", "earlier"] : ["higher", "lower"];
  const [same, opposite] = sign > 0 ? [up, down] : [down, up];
  const digits = slope.margin > 0 ? digitsToResolve(size, 10 * slope.margin * step) : 4;
  const change = size === 0 ? "unchanged" : `${amountText(y, size, digits)} ${same}`;
  if (!(slope.margin > 0)) return change;
  const [near, far] = [size - slope.margin * step, size + slope.margin * step];
  const end = (value: number): string =>
    amountText(isCurrency(y.unit) ? y : { ...y, unit: "" }, value, digits);
  const range =
    near >= 0 ? `${end(near)} to ${end(far)}` : `${end(-near)} ${opposite} to ${end(far)} ${same}`;
  return `${change} (${isBrief ? "" : `${level(slope.confidence)} confidence interval: `}${range})`;
}

function interceptSentence(analysis: Analysis): string {
  const { sample, fit } = analysis;
  if (!fit.model.intercept) return "The fit is forced through the origin.";
  if (sample.xs.some((x) => x.kind === "date")) return "";
  const zero = sample.xs.length > 1 ? "every x is 0" : `${nameOf(sample.xs[0])} is 0`;
  const value = valueText(sample.y, fit.coefficients[0]);
  return interceptHasMeaning(analysis)
    ? `Where ${zero}, the predicted ${nameOf(sample.y)} is ${value} (the intercept).`
    : `The intercept, ${value}, only anchors the fit: the data do not reach where ${zero}.`;
}

function oneSlope(analysis: Analysis, slope: TInterval): string[] {
  const { sample, fit } = analysis;
  const [step, size] = stepOf(sample.xs[0]);
  const answer = `For ${step}, ${nameOf(sample.y)} is ${fit.exact ? "" : "on average "}${changeText(sample.y, slope, size, false)}.`;
  if (fit.dfError === 0)
    return [answer, "A line passes through any two points, so this slope has no interval."];
  if (fit.exact)
    return [answer, "Every point lies exactly on the line, so there is no scatter to base an interval on."];
  return judgeClaim(slope) === "compatible"
    ? [
        answer,
        `The interval includes 0, so these data do not settle the direction (${pValue(slope.p)}); that does not show that the two are unrelated.`,
      ]
    : [answer];
}

/** The slopes that fit in a paragraph, clearest first. */
function severalSlopes(analysis: Analysis, slopes: TInterval[], most: number): string {
  const { xs, y } = analysis.sample;
  const shown = slopes
    .map((slope, k) => ({ slope, k }))
    .sort((a, b) => Math.abs(b.slope.t) - Math.abs(a.slope.t) || 0)
    .slice(0, most)
    .sort((a, b) => a.k - b.k)
    .map(({ slope, k }, i) => {
      const [step, size] = stepOf(xs[k]);
      return `${changeText(y, slope, size, i > 0)} for ${step}`;
    });
  const others = xs.length - shown.length;
  const rest =
    others > 0 ? ` COEFFICIENTS_LS gives the other ${others > 1 ? counted(others, "slope") : "slope"}.` : "";
  return `Among rows alike in the other x columns, ${nameOf(y)} is on average ${shown.join("; ")}.${rest}`;
}

/** The slope of a straight fit in the data's own units, with its interval, and the intercept if it means anything. */
export function explainSlope(analysis: Analysis, confidence: number): string {
  const { sample, fit } = analysis;
  const leftOut = leftOutSentence(sample);
  if (fit.constantY)
    return paragraph(
      `Every value of ${nameOf(sample.y)} is ${valueText(sample.y, fit.y[0], 10)}, so the line is flat: its slope is 0.`,
      leftOut,
    );
  const slopes = withoutIntercept(fit, coefficientIntervals(fit, confidence));
  const concern = fit.dfError === 0 && slopes.length === 1 ? "" : concernSentence(analysis, "slope");
  const intercept = { aside: interceptSentence(analysis) };
  if (slopes.length === 1) {
    const [answer, doubt] = oneSlope(analysis, slopes[0]);
    return paragraph(answer, doubt ?? causeSentence(analysis), intercept, concern, leftOut);
  }
  const texts = [3, 2, 1].map((most) =>
    paragraph(severalSlopes(analysis, slopes, most), causeSentence(analysis), intercept, concern, leftOut),
  );
  return texts.find(isShortEnough) ?? texts[2];
}

import { type ResidualSpace, withoutPoints } from "../../stats/residual-space";
import { type CurveSignal, curveSignal, flattened } from "./curve";
import type { NotNormal, Signal, Stray } from "./finding";
import { type OrderSignal, orderSignal } from "./order";
import { errorScale, type Setting } from "./setting";
import { hasLongTail, shapeSignal } from "./shape";
import { type SpreadSignal, spreadSignal } from "./spread";
import { findStrays } from "./strays";
import { ALPHA, SIZE } from "./thresholds";

/** What is wrong with a fit. One flaw trips many tests, so each of these is still there with the others allowed for. */
export interface Causes {
  curve?: CurveSignal;
  order?: OrderSignal;
  spread?: SpreadSignal;
  shape?: Signal<NotNormal>;
  strays: Stray[];
}

export interface Diagnosis extends Causes {
  /** The points that look stray from the fit as it is, whatever the cause. */
  suspects: Stray[];
}

function ifMatters<T extends Signal<unknown>>(signal: T | undefined): T | undefined {
  return signal?.matters ? signal : undefined;
}

function without(space: ResidualSpace, strays: Stray[]): ResidualSpace {
  return withoutPoints(
    space,
    strays.map((stray) => stray.point),
  );
}

/** In error variances. A curve can always bend to reach a far point, so it must then do better than the line. */
const ALLOWANCE = { near: 6, far: -4 };

/** A curve among the ordinary points, or one that takes in the suspects as well. */
function findCurve(
  whole: ResidualSpace,
  rest: ResidualSpace,
  suspects: Stray[],
  setting: Setting,
): CurveSignal | undefined {
  const amongRest = ifMatters(curveSignal(rest, setting));
  const amongAll = rest === whole ? undefined : ifMatters(curveSignal(whole, setting));
  if (amongRest || !amongAll) return amongRest && (amongAll ?? amongRest);
  const far = suspects.filter((stray) => stray.isFar).length;
  const allowance = ALLOWANCE.near * (suspects.length - far) + (far > 0 ? ALLOWANCE.far : 0);
  const extra = (amongAll.curved.ssError - rest.ssError) / errorScale(rest, setting).variance;
  return extra < allowance ? amongAll : undefined;
}

/** How many times more a slow swing varies when each error carries over to the next. */
function serialInflation(carryOver: number): number {
  return (1 + carryOver) / (1 - carryOver);
}

/** How many times more the curve's last term varies, given where the scatter is wide. */
function spreadInflation({ curved: { basis, points } }: CurveSignal, spread: SpreadSignal): number {
  return basis[basis.length - 1].reduce(
    (sum, value, i) => sum + value * value * spread.varianceOf(points[i]),
    0,
  );
}

/** Judges order, spread, shape and the suspects in turn, where the mean of y is taken to be right. */
function scatterCauses(whole: ResidualSpace, suspects: Stray[], setting: Setting, hasCurve: boolean): Causes {
  const n = whole.points.length;
  const rest = without(whole, suspects);
  const order = ifMatters(orderSignal(rest, setting));
  let spread = ifMatters(spreadSignal(rest, setting));
  // Runs of large errors look like a change of spread; p to the power 1/k is about that of a statistic k times smaller.
  const evidence = spread ? spread.finding.p ** (1 / serialInflation((order?.carryOver ?? 0) ** 2)) : 1;
  if ((hasCurve || order) && evidence > ALPHA.second) spread = undefined;
  const isFirst = !(hasCurve || order || spread);
  const restShape = isFirst || suspects.length > 0 ? shapeSignal(rest, setting) : undefined;

  const inTail = ({ t }: Stray): boolean => !!restShape && hasLongTail(restShape.finding, Math.sign(t), n);
  // An exponential tail, the longest that is common, passes this many SDs with the chance allowed to an outlier.
  const beyondAnyTail = Math.log(n / ALPHA.outlier);
  const strays = suspects.filter((stray) => {
    if (isFirst && !inTail(stray)) return true;
    return Math.abs(stray.t) > beyondAnyTail * Math.sqrt(Math.max(1, spread?.varianceOf(stray.point) ?? 1));
  });
  if (strays.length === suspects.length)
    return { order, spread, shape: isFirst ? ifMatters(restShape) : undefined, strays };

  // Suspects that were cleared go back in, so that the figures reported are those of all the ordinary rows.
  const ordinary = without(whole, strays);
  return {
    order: order && (ifMatters(orderSignal(ordinary, setting)) ?? order),
    spread: spread && (ifMatters(spreadSignal(ordinary, setting)) ?? spread),
    shape: isFirst ? ifMatters(shapeSignal(ordinary, setting)) : undefined,
    strays,
  };
}

export function diagnose(whole: ResidualSpace, setting: Setting): Diagnosis {
  const suspects = findStrays(whole, setting);
  const curve = findCurve(whole, without(whole, suspects), suspects, setting);
  if (curve) {
    const flat = flattened(whole, curve.finding, setting);
    const isDominant = flat.ssError < (1 - SIZE.dominantCurveShare) * whole.ssError;
    const left = scatterCauses(flat, findStrays(flat, setting), setting, true);
    const inflation =
      serialInflation(left.order?.carryOver ?? 0) * (left.spread ? spreadInflation(curve, left.spread) : 1);
    const isWaves = curve.finding.form === "waves";
    if (curve.doubt(inflation) < 1)
      return { ...(isDominant || isWaves ? { strays: [] } : left), curve, suspects };
  }
  const causes = scatterCauses(whole, suspects, setting, false);
  // A curve is only ever dismissed in favour of another cause.
  return { ...causes, curve: causes.order || causes.spread ? undefined : curve, suspects };
}

import { toRange } from "../../cells/cell";
import { columnsOf } from "../../cells/column";
import { readNewX } from "../../cells/new-x";
import type { Variable } from "../../cells/read-rows";
import type { Analysis } from "../../findings/analysis";
import { moments } from "../../stats/moments";
import { digitsToResolve } from "../../wording/numbers";
import { valueText } from "../../wording/quantities";
import { attempt } from "../attempt";

export interface NewX {
  text: string;
  /** NaN if the text cannot be read. */
  value: number;
  /** A round value near the middle of the data, used until the user types another. */
  usual: number;
}

function usualValue({ kind, values }: Variable): number {
  const { mean, min, max } = moments(values);
  if (kind !== "number") return max - min > 3 ? Math.round(mean) : Math.round(mean * 1440) / 1440;
  const rounded = Number(mean.toPrecision(digitsToResolve(mean, max - min, 1)));
  return max - min > 3 && max - min < 300 ? Math.round(mean) : rounded;
}

/** The x to predict at, for each predictor. */
export function newXValues({ sample }: Analysis, typed: string[]): NewX[] {
  return sample.xs.map((x, k) => {
    const usual = usualValue(x);
    const text = typed[k];
    if (text === undefined)
      return { text: x.kind === "number" ? String(usual) : valueText(x, usual), value: usual, usual };
    const value = attempt(() => readNewX(columnsOf(toRange("the new x", text)), [x])[0]?.[0]).value;
    return { text, value: value ?? NaN, usual };
  });
}

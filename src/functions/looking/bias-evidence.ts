import type { CellRange } from "../../cells/cell";
import type { Analysis } from "../../findings/analysis";
import type { BiasEvidence, ThirdColumn } from "../../findings/bias-evidence";
import { leftOutEvidence } from "../../findings/left-out-rows";
import { changingSlope } from "../../findings/third-column";
import { trendEvidence } from "../../findings/trend-reversal";
import { LINEAR } from "../../stats/models";
import { Refusal } from "../../wording/refusal";
import { type AdjustmentAnalysis, analyseAdjustment } from "../comparing/analyse-adjustment";

/** Nothing for a column that ADJUST_LS would refuse. */
function tryColumn({ sample }: Analysis, z: CellRange): AdjustmentAnalysis[] {
  try {
    const tried = analyseAdjustment(sample.y.column.range, sample.xs[0].column.range, z);
    return [{ ...tried, z: tried.z.named ? tried.z : { ...tried.z, name: z.name, label: z.name } }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function thirdColumnEvidence(analysis: Analysis, thirdColumns: CellRange[]): ThirdColumn[] {
  const { sample, fit } = analysis;
  // Only a straight line on one x has the slope that ADJUST_LS adjusts.
  if (fit.model.name !== LINEAR.name || sample.xs.length > 1) return [];
  const tried = thirdColumns.flatMap((z) => tryColumn(analysis, z));
  return changingSlope(tried, analysis).map(({ y, x, z, alone, adjusted, sample: { n } }) => ({
    kind: "third-column",
    y,
    x,
    z,
    alone,
    adjusted,
    n,
  }));
}

/**
 * The signs of bias that the data themselves give. Each of `thirdColumns` is one column over the same rows
 * as y and x, and goes by its range's name if it has no header.
 */
export function biasEvidence(analysis: Analysis, thirdColumns: CellRange[]): BiasEvidence[] {
  return [
    ...leftOutEvidence(analysis.sample),
    ...trendEvidence(analysis),
    ...thirdColumnEvidence(analysis, thirdColumns),
  ];
}

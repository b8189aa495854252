import type { JSX } from "preact";
import { RefusalNotice } from "../data/cell-link";
import { RowsUsed } from "../data/rows-used";
import { TableCard } from "../data/table-card";
import { FitPlot } from "../plots/fit-plot";
import { NEEDS_TWO_COLUMNS, type Trendline } from "./choices";
import { ColumnChoice } from "./column-choice";
import { Equation, R2Explanation } from "./fit-summary";

/** Picks the columns, and already shows the answer that most people came for. */
export function DataStep({ picked, analysis, refusal }: Trendline): JSX.Element {
  return (
    <TableCard lacking={!picked && NEEDS_TWO_COLUMNS}>
      {picked && <ColumnChoice />}
      {refusal && <RefusalNotice refusal={refusal} picked={picked} />}
      {analysis && picked && (
        <>
          <RowsUsed account={analysis.sample} picked={picked} />
          <FitPlot analysis={analysis} />
          <Equation analysis={analysis} />
          <R2Explanation analysis={analysis} />
        </>
      )}
    </TableCard>
  );
}

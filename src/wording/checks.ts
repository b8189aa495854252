import type { Analysis } from "../findings/analysis";
import { type Check, checkFit } from "../findings/checks";
import type { Finding } from "../findings/checks/finding";
import { dataSentences } from "./checks/data";
import { patternSentences } from "./checks/patterns";
import { pointSentences } from "./checks/points";
import { quietSentences } from "./checks/quiet";
import type { RowSentences, RowText } from "./checks/row-text";
import { say } from "./sentences";

export interface CheckText extends Pick<Check, "name" | "verdict" | "points"> {
  finding: string;
  /** Empty where there is nothing to do. */
  advice: string;
}

/** The nine checks in words. */
export function checkTexts(analysis: Analysis): CheckText[] {
  const sentences: RowSentences<Finding["kind"]> = {
    ...dataSentences,
    ...patternSentences,
    ...pointSentences,
    ...quietSentences,
  };
  return checkFit(analysis).map((check) => {
    const [finding, advice]: RowText = say(sentences, check.finding, { analysis, check });
    return { name: check.name, verdict: check.verdict, points: check.points, finding, advice };
  });
}

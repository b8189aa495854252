import type { Argument } from "../cells/cell";
import { functionNamed } from "../functions/catalogue";
import { evaluate, type Result } from "../functions/define-function";
import { spreadsheetClock } from "./clock";

export * from "./entry-points";

/** What every `@customfunction` stub calls. */
export function formula(name: string, args: ArrayLike<Argument>): Result {
  return evaluate(functionNamed(name), Array.from(args), spreadsheetClock());
}

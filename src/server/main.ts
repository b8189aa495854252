import { type Argument, utcClock } from "../cells/cell";
import { catalogue } from "../functions/catalogue";
import { evaluate, type Result } from "../functions/define-function";

export * from "./entry-points";

/** What every `@customfunction` stub calls. */
export function formula(name: string, args: Argument[]): Result {
  return evaluate(catalogue.filter((entry) => entry.name === name)[0], args, utcClock);
}

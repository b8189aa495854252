import { comparing } from "./comparing";
import type { SheetFunction } from "./define-function";
import { fitting } from "./fitting";
import { intervals } from "./intervals";
import { judging } from "./judging";
import { looking } from "./looking";

/** Every sheet function. The reference lists them in this order within each group. */
export const catalogue: SheetFunction[] = [...fitting, ...judging, ...intervals, ...comparing, ...looking];

export function functionNamed(name: string): SheetFunction {
  const entry = catalogue.find((each) => each.name === name);
  if (!entry) throw new Error(`There is no function ${name}.`);
  return entry;
}

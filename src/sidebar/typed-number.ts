import { toRange } from "../cells/cell";
import { readNumber } from "../functions/params";
import { attempt } from "./attempt";

/** A number or date typed into a field, read as a cell would be. NaN if it is neither. */
export function typedNumber(text: string): number {
  return attempt(() => readNumber(toRange("the field", text))).value ?? NaN;
}

export const NOT_A_NUMBER = "Type a number, such as 12.5.";

/** What is wrong with a field that may be left empty. */
export function problemWith(text: string): string | undefined {
  return text.trim() !== "" && Number.isNaN(typedNumber(text)) ? NOT_A_NUMBER : undefined;
}

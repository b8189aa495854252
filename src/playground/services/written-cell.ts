import { dateToCell, isDate } from "../workbook/dates";
import { storeFormula } from "../workbook/formula-text";
import { typeText } from "../workbook/typed-text";
import type { StoredCell } from "../workbook/workbook";
import type { Settings } from "./execution";

export const MAX_CELL_TEXT = 50_000;

function writtenText(text: string, locale: string): StoredCell {
  if (text.length > MAX_CELL_TEXT) {
    throw new Error(
      `Your input contains more than the maximum of ${MAX_CELL_TEXT} characters in a single cell.`,
    );
  }
  if (text.startsWith("'")) return { value: text.slice(1) };
  const cell = typeText(text, locale);
  if (cell.value !== text || !/^[=+-]./s.test(text)) return cell;
  return { value: "", formula: storeFormula(text.startsWith("=") ? text : `=${text}`, locale) };
}

/** What a cell holds after a script writes the value. Strings are parsed as if typed. */
export function writtenCell(value: unknown, settings: Settings): StoredCell {
  if (value === null) return { value: "" };
  if (typeof value === "string") return writtenText(value, settings.locale);
  if (typeof value === "boolean" || Number.isFinite(value)) return { value: value as number | boolean };
  if (isDate(value) && Number.isFinite(value.getTime())) return dateToCell(value, settings.timeZone);
  throw new Error(`A cell cannot hold ${String(value)}.`);
}

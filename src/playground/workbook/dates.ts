import { DateTime } from "luxon";
import { isDateFormat } from "numfmt";
import type { StoredCell } from "./workbook";

export type CellValue = number | string | boolean | Date;

const DAY = 86_400_000;
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

export function isDate(value: unknown): value is Date {
  return Object.prototype.toString.call(value) === "[object Date]";
}

/** A serial number's wall-clock time, as if that clock were UTC. */
export const serialToUtc = (serial: number): number => Math.round(SERIAL_ZERO + serial * DAY);
export const utcToSerial = (time: number): number => (time - SERIAL_ZERO) / DAY;

export function dateToCell(date: Date, zone: string): StoredCell {
  const wallClock = DateTime.fromMillis(date.getTime(), { zone }).setZone("utc", { keepLocalTime: true });
  const value = utcToSerial(wallClock.toMillis());
  return { value, format: Number.isInteger(value) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss" };
}

/** What a script sees of a cell: a number under a date or time format is a Date in the spreadsheet's zone. */
export function scriptValue({ value, format }: StoredCell, zone: string): CellValue {
  if (typeof value !== "number" || !format || !isDateFormat(format)) return value;
  return DateTime.fromMillis(serialToUtc(value), { zone: "utc" })
    .setZone(zone, { keepLocalTime: true })
    .toJSDate();
}

/** A cell given by its value, with text left as text, or in full. */
export type GivenCell = CellValue | StoredCell | null;

export function givenCell(given: GivenCell, zone: string): StoredCell {
  if (isDate(given)) return dateToCell(given, zone);
  return typeof given === "object" ? (given ?? { value: "" }) : { value: given };
}

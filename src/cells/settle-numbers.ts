import { CellRefusal } from "./cell-problem";
import { type Column, quote } from "./column";
import type { NumberText } from "./number-text";
import { isCurrency, isKnownUnit, unitKey } from "./units";

/** Cells of one kind, in order, with the row that each came from. */
export interface Found<T> {
  rows: number[];
  items: T[];
}

/** A column's values so far: `values[i]` is row `start + i`, and NaN where nothing has been read. */
export interface Reading {
  column: Column;
  start: number;
  values: Float64Array;
}

/** The smallest and largest magnitude among the values read, zeros aside. */
function magnitudes(values: Float64Array): [number, number] {
  let [least, most] = [Infinity, 0];
  for (const value of values) {
    const size = Math.abs(value);
    if (size > most) most = size;
    if (size > 0 && size < least) least = size;
  }
  return [least, most];
}

/** Whether the column's decimal mark is a comma. One cell that can be read only one way decides for all. */
function usesComma({ column, values }: Reading, { rows, items }: Found<NumberText>): boolean {
  const point = items.findIndex((item) => Number.isNaN(item.withComma));
  const comma = items.findIndex((item) => Number.isNaN(item.withPoint));
  if (point >= 0 && comma >= 0) {
    const [first, second] = point < comma ? [point, comma] : [comma, point];
    throw new CellRefusal({
      kind: "mixed-separators",
      ...quote(column, rows[second]),
      other: quote(column, rows[first]).text,
    });
  }
  if (point >= 0 || comma >= 0) return comma >= 0;

  // "1,234" is always in doubt. "1.234" is a decimal, unless it is in euros or stands among much larger whole numbers.
  const plain = items.filter((item) => item.withPoint === item.withComma).map((item) => item.withPoint);
  const others = Float64Array.from([...values, ...plain]).filter((value) => !Number.isNaN(value));
  const largestWhole = others.every(Number.isInteger) ? magnitudes(others)[1] : 0;
  const doubt = items.findIndex(({ withPoint, withComma, unit }) => {
    const size = Math.abs(withPoint);
    return (
      withPoint !== withComma && (size > Math.abs(withComma) || unit === "€" || largestWhole > 30 * size)
    );
  });
  if (doubt >= 0) throw new CellRefusal({ kind: "ambiguous-separator", ...quote(column, rows[doubt]) });
  return false;
}

/** Among plain numbers, a unit is believed only if its value is of their size: "1.8m" is not one of 170 and 165. */
function refuseIfOutOfScale(
  column: Column,
  row: number,
  value: number,
  unit: string,
  plain: [number, number],
): void {
  const [least, most] = plain;
  const size = Math.abs(value);
  const fits = unit === "%" ? most <= 1 || size * 10 > least : size * 10 > least && size < most * 10;
  if (!fits && size > 0 && most > 0)
    throw new CellRefusal({ kind: "unit-among-plain", ...quote(column, row) });
}

/**
 * Writes the numbers kept as text into the reading, and returns their unit.
 * `hasPlain` says whether the column also holds real numbers.
 */
export function settleNumbers(
  reading: Reading,
  found: Found<NumberText>,
  hasPlain: boolean,
  headerUnit: string,
): string {
  const { column, start, values } = reading;
  const { rows, items } = found;
  const first = items.findIndex((item) => item.unit !== "");
  const unit = first < 0 ? "" : items[first].unit;
  const everywhere = !hasPlain && items.every((item) => item.unit !== "");
  const key = unitKey(unit);
  const other = items.findIndex(
    (item) => item.unit !== unit && item.unit !== "" && unitKey(item.unit) !== key,
  );
  for (const k of [first, other]) {
    const isSlip = k >= 0 && !isKnownUnit(items[k].unit) && (!everywhere || other >= 0 || items.length < 2);
    if (isSlip) throw new CellRefusal({ kind: "text", ...quote(column, rows[k]) });
  }
  if (other >= 0) throw new CellRefusal({ kind: "mixed-units", ...quote(column, rows[other]), other: unit });
  if (unit && !everywhere && isKnownUnit(headerUnit) && unitKey(headerUnit) !== key && !isCurrency(unit)) {
    throw new CellRefusal({ kind: "mixed-units", ...quote(column, rows[first]), other: headerUnit });
  }

  const comma = usesComma(reading, found);
  const write = (withUnit: boolean, check?: (row: number, value: number) => void): void =>
    items.forEach((item, k) => {
      if ((item.unit !== "") !== withUnit) return;
      const value = comma ? item.withComma : item.withPoint;
      check?.(rows[k], value);
      values[rows[k] - start] = value;
    });
  write(false);
  if (unit === "") return unit;
  const plain = magnitudes(values);
  write(
    true,
    isCurrency(unit) ? undefined : (row, value) => refuseIfOutOfScale(column, row, value, unit, plain),
  );
  return unit;
}

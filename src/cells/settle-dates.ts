import { CellRefusal } from "./cell-problem";
import { quote } from "./column";
import type { DateText } from "./date-text";
import { fromSerial } from "./serial-date";
import type { Found, Reading } from "./settle-numbers";

/**
 * An import in the other day-month order turns 3/4 into a real date with day and month swapped, and
 * leaves 13/4 as text. Its mark is that no real date has a day past 12.
 */
function looksSwapped(realDates: Float64Array): boolean {
  let swappable = false;
  for (const serial of realDates) {
    if (Number.isNaN(serial)) continue;
    const date = fromSerial(serial);
    if (date.getUTCDate() > 12) return false;
    swappable ||= date.getUTCDate() !== date.getUTCMonth() + 1;
  }
  return swappable;
}

/** Writes the dates kept as text into a reading that already holds the column's real dates. */
export function settleDates({ column, start, values }: Reading, { rows, items }: Found<DateText>): void {
  const dayFirst = items.findIndex((item) => Number.isNaN(item.monthFirst));
  const monthFirst = items.findIndex((item) => Number.isNaN(item.dayFirst));
  const decisive = Math.max(dayFirst, monthFirst);
  if (dayFirst >= 0 && monthFirst >= 0) {
    const other = quote(column, rows[Math.min(dayFirst, monthFirst)]).text;
    throw new CellRefusal({ kind: "mixed-date-orders", ...quote(column, rows[decisive]), other });
  }
  if (decisive >= 0 && looksSwapped(values)) {
    throw new CellRefusal({ kind: "half-converted-dates", ...quote(column, rows[decisive]) });
  }
  const doubt = decisive >= 0 ? -1 : items.findIndex((item) => item.dayFirst !== item.monthFirst);
  if (doubt >= 0) throw new CellRefusal({ kind: "ambiguous-date-order", ...quote(column, rows[doubt]) });

  items.forEach((item, k) => {
    values[rows[k] - start] = dayFirst >= 0 ? item.dayFirst : item.monthFirst;
  });
}

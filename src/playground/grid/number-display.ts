import { BEFORE_CELL_EDIT, INTERCEPTOR_POINT, SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { InterceptorEffectEnum } from "@univerjs/presets";
import type { Univer } from "./start-univer";

const MOST_DIGITS = 10;
const FEWEST_DIGITS = 3;
const PIXELS_PER_CHARACTER = 8;

function rounded(value: number, characters: number): number {
  const withDigits = (digits: number): number => Number(value.toPrecision(digits));
  const fewest = Math.max(FEWEST_DIGITS, Math.ceil(Math.log10(Math.abs(value))));
  let digits = Math.max(MOST_DIGITS, fewest);
  while (digits > fewest && String(withDigits(digits)).length > characters) digits--;
  return withDigits(digits);
}

/** Shows an unformatted number with the decimals that fit. Univer would show 0.71382551 as 7.138E-01. */
export function roundDisplayedNumbers({ injector }: Univer): void {
  const interceptors = injector.get(SheetInterceptorService);
  // The editor starts from what is displayed, and must not lose digits.
  interceptors.writeCellInterceptor.intercept(BEFORE_CELL_EDIT, {
    handler(cell, { worksheet, row, col }, next) {
      const stored = worksheet.getCellRaw(row, col)?.v;
      return next(typeof cell?.v === "number" && typeof stored === "number" ? { ...cell, v: stored } : cell);
    },
    priority: 100,
  });
  interceptors.intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    // After spilled values are filled in, and before Univer's own display of numbers.
    priority: 12,
    effect: InterceptorEffectEnum.Value,
    handler(cell, { workbook, worksheet, col }, next) {
      if (typeof cell?.v !== "number" || Number.isInteger(cell.v)) return next(cell);
      if (workbook.getStyles().getStyleByCell(cell)?.n?.pattern) return next(cell);
      return next({ ...cell, v: rounded(cell.v, worksheet.getColumnWidth(col) / PIXELS_PER_CHARACTER) });
    },
  });
}

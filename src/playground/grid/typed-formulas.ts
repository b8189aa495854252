import { AFTER_CELL_EDIT, SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { closeRanges, withSeparator } from "../workbook/formula-text";
import type { Univer, UniverSheet } from "./start-univer";

/** Sheets takes semicolons between arguments in every locale, and ranges such as B5:B. Univer takes neither. */
export function toUniverFormula({ book }: Univer, own: UniverSheet, formula: string): string {
  const rowsOf = (name?: string): number => ((name && book.getSheetByName(name)) || own).getMaxRows();
  return closeRanges(withSeparator(formula, ","), rowsOf);
}

export function acceptSheetsFormulas(univer: Univer): void {
  univer.injector.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    handler: (cell, _, next) =>
      next(cell?.f ? { ...cell, f: toUniverFormula(univer, univer.book.getActiveSheet(), cell.f) } : cell),
  });
}

import { AFTER_CELL_EDIT, SheetInterceptorService } from "@univerjs/preset-sheets-core";
import { withSeparator } from "../workbook/formula-text";
import type { Univer } from "./start-univer";

/** Sheets takes semicolons between a typed formula's arguments in every locale. Univer takes only commas. */
export function acceptSemicolons({ injector }: Univer): void {
  injector.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    handler: (cell, _, next) => next(cell?.f ? { ...cell, f: withSeparator(cell.f, ",") } : cell),
  });
}

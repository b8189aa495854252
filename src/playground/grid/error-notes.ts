import { CellAlertManagerService, CellAlertType, ErrorType } from "@univerjs/preset-sheets-core";
import type { IDisposable } from "@univerjs/presets";
import type { Univer, UniverSheet } from "./start-univer";

/** Why a custom function left #ERROR! in this cell, counted from 0. */
export function errorMessage(sheet: UniverSheet | null, row: number, column: number): string | undefined {
  const cell = sheet?.getSheet().getCellRaw(row, column);
  return cell?.v === ErrorType.ERROR ? cell.custom?.message : undefined;
}

/** Shows the message beside a cell that is selected or under the pointer. */
export function showErrorNotes({ api, injector, book }: Univer): void {
  // Univer's note on a selected error has fixed words, and no hook for others.
  const alerts = injector.get(CellAlertManagerService);
  const showAlert = alerts.showAlert.bind(alerts);
  alerts.showAlert = (alert) => {
    const { subUnitId, row, col } = alert.location;
    const message = errorMessage(book.getSheetBySheetId(subUnitId), row, col);
    showAlert(message ? { ...alert, message, width: 280 } : alert);
  };

  let hovered: IDisposable | undefined;
  api.addEvent(api.Event.CellHover, ({ worksheet, row, column }) => {
    hovered?.dispose();
    hovered = undefined;
    const selected = worksheet.getActiveCell();
    const message = errorMessage(worksheet, row, column);
    if (!message || (selected?.getRow() === row && selected.getColumn() === column)) return;
    const note = {
      key: "hovered-error",
      type: CellAlertType.ERROR,
      title: "Error",
      message,
      width: 280,
      height: 74,
    };
    hovered = worksheet.getRange(row, column).attachAlertPopup(note);
  });
}

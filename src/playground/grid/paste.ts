import Papa from "papaparse";
import type { Settings } from "../services/execution";
import { writeRows } from "../workbook/add-sheet";
import { typeText } from "../workbook/typed-text";
import type { Univer } from "./start-univer";
import type { UniverWorkbook } from "./univer-workbook";

/** Types data pasted from elsewhere by the spreadsheet's locale. Univer would always put the day first. */
export function typePastedData({ api }: Univer, workbook: UniverWorkbook, settings: Settings): void {
  api.addEvent(api.Event.BeforeClipboardPaste, (event) => {
    const text = event.text?.replace(/\r?\n$/, "");
    const [target] = workbook.selection();
    const isOwnCopy = event.html?.includes("data-copy-id");
    if (!text || !target || isOwnCopy || /^=[^\t\n]*$/.test(text)) return;
    event.cancel = true;
    const rows = Papa.parse<string[]>(text, { delimiter: "\t" }).data;
    writeRows(
      workbook.activeGrid(),
      target,
      rows.map((row) => row.map((field) => typeText(field, settings.locale))),
    );
  });
}

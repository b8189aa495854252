import type { Table } from "../../functions/define-function";
import type { ArgumentSpec, TableReport } from "../protocol";
import { applied, call, columns, type DataSheet, group, literal, type Operand } from "./operand";
import { address, Page, type PageCell, widthFor } from "./page";

const NARROWEST_PAGE = 760;
const [NARROWEST_COLUMN, WIDEST_COLUMN] = [100, 400];

/** Each column is as wide as its longest text, within reason; longer text wraps. */
function columnWidths(tables: Table[]): number[] {
  const widths: number[] = [170, NARROWEST_COLUMN];
  for (const row of tables.flat()) {
    row.forEach((cell, c) => {
      const needed = typeof cell === "string" ? Math.min(WIDEST_COLUMN, widthFor(cell.length)) : 0;
      widths[c] = Math.max(widths[c] ?? NARROWEST_COLUMN, needed);
    });
  }
  // Past a few columns, one width for all keeps the trips to Google from growing with the table.
  if (widths.length > 4) widths.fill(Math.min(150, Math.max(...widths.slice(1))), 1);
  const spare = NARROWEST_PAGE - widths.reduce((sum, width) => sum + width, 0);
  return spare > 20 ? [...widths, spare] : widths;
}

function operandFor(spec: ArgumentSpec, inputs: Operand[], data: DataSheet): Operand {
  if ("text" in spec) return literal(spec.text);
  if ("input" in spec) return inputs[spec.input];
  return "columns" in spec ? columns(data, spec.columns) : group(data, spec.group);
}

function isSentence({ value }: Operand<Table>): boolean {
  return value.length === 1 && value[0].length === 1;
}

/** A table that ends in its conclusion has it repeated at the top. The row is looked up, since it can move. */
function closingConclusion({ value }: Operand<Table>, top: number): Operand<Table> {
  const last = value[value.length - 1];
  const area = `${address(top, 0)}:${address(top + 2 * value.length, last.length - 1)}`;
  return { formula: `VLOOKUP("Conclusion";${area};${last.length};0)`, value: [[last[last.length - 1]]] };
}

/** The conclusion, the inputs, then a table for each section. */
export function tablesPage(report: TableReport, data: DataSheet, snapshotNote?: string): Page {
  const results = report.sections.map(({ name, args }) => {
    const values = report.inputs.map(({ value }) => ({ formula: "", value }));
    return call(name, ...args.map((spec) => operandFor(spec, values, data)));
  });
  const page = new Page(
    snapshotNote === undefined,
    columnWidths(results.filter((each) => !isSentence(each)).map((each) => each.value)),
  );
  page.title(report.title, snapshotNote);
  const concludes = results.map(
    ({ value }, k) => isSentence(results[k]) || value[value.length - 1][0] === "Conclusion",
  );
  const leads = page.explanations(concludes.filter(Boolean).length);
  if (report.inputs.length > 0) page.heading("Inputs");
  const inputs = page.inputs(report.inputs);

  report.sections.forEach(({ heading, name, args }, k) => {
    const formula = applied(
      name,
      args.map((spec) => operandFor(spec, inputs, data).formula),
    );
    let result = { formula, value: results[k].value };
    if (!isSentence(result)) {
      page.heading(heading);
      const top = page.table(result, result.value[0][0] !== "Conclusion");
      if (concludes[k]) result = closingConclusion(result, top);
    }
    if (concludes[k]) (leads.shift() as PageCell).content = page.content(result);
  });
  return page;
}

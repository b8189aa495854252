import { createHost } from "./add-on";

/** The spreadsheet's zone for `formula`. It has daylight saving. */
export const TIME_ZONE = "America/New_York";

const host = createHost({ timeZone: TIME_ZONE });

/** Calls a sheet function in the built dist/Code.js. */
export const formula = host.formula;

/** The same, for a function that spills. */
export const table = (name: string, ...args: unknown[]) => formula(name, ...args) as (number | string)[][];

/** The cells after the label, in the first row that starts with it. */
export function rowOf(rows: (number | string)[][], label: string) {
  const row = rows.find(([first]) => first === label);
  if (!row) throw new Error(`There is no row ${label}.`);
  return row.slice(1);
}

/** The cells under a header. */
export function columnOf([header, ...rows]: (number | string)[][], label: string) {
  if (!header.includes(label)) throw new Error(`There is no column ${label}.`);
  return rows.map((row) => row[header.indexOf(label)]);
}

import { type Argument, type CellRange, type Clock, isBlank, toRange } from "../cells/cell";
import { inWords } from "../wording/cell-refusals";
import { Refusal } from "../wording/refusal";

export type Value = number | string;
export type Table = Value[][];
export type Result = Value | Table;

export interface Param<T = unknown> {
  name: string;
  /** Sheets shows every parameter as required, so an optional one says "Optional" here. */
  help: string;
  optional?: boolean;
  /** `args` holds every argument as typed, for a refusal that suggests another formula. */
  read: (range: CellRange, args: Argument[]) => T;
}

export type Group = "Fitting" | "Judging and explaining" | "Intervals and tests" | "Looking at data";

/** One entry of the catalogue. The stub, the autocomplete help and the reference page come from it. */
export interface SheetFunction<T extends unknown[] = unknown[]> {
  name: string;
  group: Group;
  /** One sentence, shown by autocomplete. */
  summary: string;
  /** Further paragraphs for the reference page. */
  details?: string;
  params: { [K in keyof T]: Param<T[K]> };
  /**
   * `shows` holds figures and phrases known from outside the project that the result must contain:
   * a number to the digits written, a string as part of a cell.
   */
  example: { args: Argument[]; shows: Value[] };
  run: (...args: T) => Result;
}

export function defineFunction<T extends unknown[]>(entry: SheetFunction<T>): SheetFunction {
  return entry as unknown as SheetFunction;
}

/** One value alone, or several side by side. */
export function oneOrRow(values: number[]): Result {
  return values.length === 1 ? values[0] : [values];
}

export const NOT_AVAILABLE = "n/a";

/** Runs a function as a cell does. A number that does not exist becomes "n/a", and rows are padded. */
export function evaluate(entry: SheetFunction, args: Argument[], clock: Clock): Result {
  const result = inWords(() => {
    const values = entry.params.map((param, i) => param.read(toRange(param.name, args[i], clock), args));
    if (args.slice(values.length).some((extra) => Array.isArray(extra) || !isBlank(extra))) {
      const names = entry.params.map((param) => param.name).join(", ");
      throw new Refusal(
        `${entry.name} got ${args.length} arguments, but takes only these: ${names}. Remove the rest.`,
      );
    }
    return entry.run(...values);
  });
  return Array.isArray(result) ? finishTable(result) : finishValue(result);
}

function finishValue(value: Value): Value {
  // Adding 0 turns −0 into 0.
  return typeof value === "string" ? value : Number.isFinite(value) ? value + 0 : NOT_AVAILABLE;
}

function finishTable(table: Table): Table {
  const width = table.reduce((widest, row) => Math.max(widest, row.length), 0);
  for (const row of table) {
    for (let i = 0; i < width; i++) row[i] = i < row.length ? finishValue(row[i]) : "";
  }
  return table;
}

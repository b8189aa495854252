import { MAX_CELL_TEXT } from "./written-cell";

const kindOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** Copies a value across `google.script.run`, throwing on whatever Google would drop or change. */
export function carry(value: unknown): unknown {
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
    return value;
  }
  if (Array.isArray(value)) return Array.from(value, carry);
  if (kindOf(value) === "Object") {
    return Object.fromEntries(Object.entries(value as object).map(([key, inner]) => [key, carry(inner)]));
  }
  const found = typeof value === "number" ? value : kindOf(value);
  throw new Error(`google.script.run cannot carry this value: ${found}.`);
}

export type FormulaValue = number | string | boolean;
export type FormulaResult = FormulaValue | FormulaValue[][];

function checkValue(value: unknown): void {
  const isText = typeof value === "string";
  if (isText ? value.length <= MAX_CELL_TEXT : typeof value === "boolean" || Number.isFinite(value)) return;
  const found = isText
    ? `over ${MAX_CELL_TEXT} characters`
    : typeof value === "number"
      ? value
      : kindOf(value);
  throw new Error(`A custom function cannot return this value: ${found}.`);
}

/** Copies a custom function's result, throwing unless it is one that Sheets is known to show faithfully. */
export function carryResult(result: unknown): FormulaResult {
  if (!Array.isArray(result)) {
    checkValue(result);
    return result as FormulaValue;
  }
  const width = result[0]?.length;
  if (!width || !result.every((row) => Array.isArray(row) && row.length === width)) {
    throw new Error("A custom function's array must be rows of equal length, and not empty.");
  }
  const rows: FormulaValue[][] = Array.from(result, (row) => Array.from(row));
  for (const row of rows) row.forEach(checkValue);
  return rows;
}

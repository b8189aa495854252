import type { Area, Axis } from "./workbook";

export const A1: Area = { row: 1, column: 1, rows: 1, columns: 1 };

export const lastRow = (area: Area): number => area.row + area.rows - 1;
export const lastColumn = (area: Area): number => area.column + area.columns - 1;

export function overlaps(a: Area, b: Area): boolean {
  return a.row <= lastRow(b) && b.row <= lastRow(a) && a.column <= lastColumn(b) && b.column <= lastColumn(a);
}

/** Builds one item per cell, from its offsets within the area. */
export function mapArea<T>(size: Record<Axis, number>, at: (row: number, column: number) => T): T[][] {
  const rows: T[][] = [];
  for (let row = 0; row < size.rows; row++) {
    const items: T[] = [];
    for (let column = 0; column < size.columns; column++) items.push(at(row, column));
    rows.push(items);
  }
  return rows;
}

/** The area from A1 that holds every one of these rows. */
export function areaOfRows(rows: unknown[][]): Area {
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { row: 1, column: 1, rows: rows.length, columns };
}

function columnLetters(column: number): string {
  return column === 0
    ? ""
    : columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

export function toA1(area: Area): string {
  const first = columnLetters(area.column) + area.row;
  return area.rows * area.columns === 1
    ? first
    : `${first}:${columnLetters(lastColumn(area))}${lastRow(area)}`;
}

/** Reads "B2", "B2:C9", "B:C", "2:9" or "B2:C". An open end runs to the edge of the sheet. */
export function fromA1(a1: string, size: Record<Axis, number>): Area {
  const match = /^([A-Z]*)(\d*)(?::([A-Z]*)(\d*))?$/i.exec(a1.replaceAll("$", ""));
  if (!match || (match[3] === undefined && !(match[1] && match[2])))
    throw new Error(`Range not found: ${a1}`);
  const [, left, top, right = left, bottom = top] = match;
  const row = Number(top) || 1;
  const column = columnNumber(left) || 1;
  return {
    row,
    column,
    rows: (Number(bottom) || size.rows) - row + 1,
    columns: (columnNumber(right) || size.columns) - column + 1,
  };
}

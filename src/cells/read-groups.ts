import type { CellRange } from "./cell";
import { CellRefusal } from "./cell-problem";
import { classify } from "./classify";
import { type Column, cellAt, columnsOf, pairedColumns, quote, singleColumn, usedLength } from "./column";
import { belowTop, numberLikeNames, topOf } from "./group-headers";
import { GroupRefusal, refuseManyGroups } from "./group-problem";
import { labelAt, labelKey } from "./read-labels";
import { countLeftOut, readRows, type Variable } from "./read-rows";
import { readSeries } from "./sample";
import { unitKey } from "./units";

export interface Group {
  name: string;
  /** False if the name is a stand-in, such as "data_a" or "column 2". */
  named: boolean;
  values: Float64Array;
}

/** Groups of one measurement. */
export interface Groups {
  /** What was measured; it has a name only if that is not also a group's name. */
  subject: Pick<Variable, "name" | "named" | "kind" | "unit">;
  groups: Group[];
  /** Rows left out for a missing value or as totals. The blanks below a short group do not count. */
  leftOut: number;
}

function measureOf({ kind, unit }: Variable): string {
  return kind === "number" ? unit || "plain numbers" : `${kind}s`;
}

/** Checks that the variables measure one thing, and gives each a name of its own. */
function toGroups(variables: Variable[], standIns: string[], leftOut: number): Groups {
  const model = variables.find(({ unit }) => unit) ?? variables[0];
  const keys = variables.map(({ name }) => labelKey(name));
  const allNamed = variables.every(({ named }) => named);
  const shared = allNamed && keys.every((key) => key === keys[0]);
  const groups = variables.map(({ name, values }, i): Group => {
    if (!allNamed || (shared && keys.length > 1)) return { name: standIns[i], named: false, values };
    const isRepeated = keys.indexOf(keys[i]) !== keys.lastIndexOf(keys[i]);
    return { name: isRepeated ? `${name} (${standIns[i]})` : name, named: true, values };
  });
  const odd = variables.findIndex(
    ({ kind, unit }) => kind !== model.kind || (unit && unitKey(unit) !== unitKey(model.unit)),
  );
  if (odd >= 0) {
    throw new GroupRefusal({
      kind: "unlike-groups",
      names: [standIns[variables.indexOf(model)], standIns[odd]],
      measures: [measureOf(model), measureOf(variables[odd])],
    });
  }
  return {
    subject: { name: model.name, named: shared, kind: model.kind, unit: model.unit },
    groups,
    leftOut,
  };
}

function filledColumns(range: CellRange): Column[] {
  return columnsOf(range).filter((column) => usedLength(column) > 0);
}

function readColumn(column: Column, topIsName: boolean): { variable: Variable; leftOut: number } {
  const rows = readRows([[column, ""]], [], topIsName ? belowTop([column]) : undefined);
  return { variable: rows.variables[0], leftOut: countLeftOut(rows) };
}

function joined(parts: { variable: Variable; leftOut: number }[], standIns: string[]): Groups {
  return toGroups(
    parts.map(({ variable }) => variable),
    standIns,
    parts.reduce((sum, { leftOut }) => sum + leftOut, 0),
  );
}

/** A group from each range. They may differ in length, and a gap in one takes nothing from another. */
export function readSeparate(ranges: CellRange[]): Groups {
  const columns = ranges.map(filledColumns);
  const names = columns.every((each) => each.length === 1) ? numberLikeNames(columns.flat()) : [];
  const parts = ranges.map((range, i) => {
    if (names.includes(columns[i][0])) return readColumn(columns[i][0], true);
    const series = readSeries(range);
    return { variable: series.variable, leftOut: countLeftOut(series) };
  });
  return joined(
    parts,
    ranges.map(({ name }) => name),
  );
}

/** Two groups in step: a row that is missing from either is left out of both. */
export function readPairs(a: CellRange, b: CellRange): Groups {
  const first = singleColumn(a);
  singleColumn(b);
  const columns = [first, ...pairedColumns(b, first)];
  const [topA, topB] = columns.map(topOf);
  const topIsName = topA >= 0 && topA === topB && numberLikeNames(columns).length > 0;
  const rows = readRows(
    columns.map((column) => [column, ""]),
    [],
    topIsName ? belowTop(columns) : undefined,
  );
  return toGroups(rows.variables, [a.name, b.name], countLeftOut(rows));
}

const ROW_NUMBER_HEADER = /^(#|id|no\.?|number|row|obs\w*|subject|student|participant|trial|rep\w*)\b|^#$/i;

/** False for a column that has a header and no values. A column of labels is refused. */
function holdsValues(column: Column): boolean {
  let words = 0;
  for (let i = topOf(column); i < column.rows.length; i++) {
    const { kind } = classify(cellAt(column, i), column.range.clock);
    if (kind === "text" || kind === "total") words++;
    else if (kind !== "blank" && kind !== "marker") return true;
  }
  if (words <= 1) return false;
  throw notAGroup(column, "labels");
}

function notAGroup({ range, index }: Column, holds: "labels" | "row numbers"): GroupRefusal {
  return new GroupRefusal({ kind: "not-a-group", range: range.name, column: index + 1, holds });
}

/** A group from each column of one range. Columns may end where they like, and empty ones are skipped. */
export function readColumnGroups(range: CellRange, mostGroups: number): Groups {
  const columns = filledColumns(range).filter(holdsValues);
  if (columns.length === 0) throw new CellRefusal({ kind: "no-numbers", range: range.name });
  refuseManyGroups(range.name, columns.length, mostGroups);
  const names = numberLikeNames(columns);
  const parts = columns.map((column) => readColumn(column, names.includes(column)));
  const variables = parts.map(({ variable }) => variable);
  for (const { column, named, name, values } of variables) {
    if (
      named &&
      ROW_NUMBER_HEADER.test(name) &&
      values.length > 2 &&
      values.every((v, i) => v === values[0] + i)
    )
      throw notAGroup(column, "row numbers");
    // Beside "Control", the 10 at the top of the next column is more likely a dose than a result.
    const top = topOf(column);
    if (!named && variables.some((other) => other.named && other.label === labelAt(other.column, top)))
      throw new GroupRefusal({ kind: "name-or-value", ...quote(column, top) });
  }
  return joined(
    parts,
    columns.map(({ index }) => `column ${index + 1}`),
  );
}

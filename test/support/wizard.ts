import type { GivenCell } from "../../src/playground/workbook/dates";
import type { OpenPlayground } from "./browser";

/** D. S. Moore's six heights, whose line is 71.95 + 0.38333 × age. */
export const GROWTH: GivenCell[][] = [
  ["Age", "Height"],
  [36, 86],
  [48, 90],
  [51, 91],
  [54, 93],
  [57, 94],
  [60, 95],
];

/** Replaces the spreadsheet with one sheet, and opens a task (the trendline by default) on it. */
export async function openWith(
  { api, sidebar }: OpenPlayground,
  rows: GivenCell[][],
  { sheet = "Data", selection = ["A1"], task = "Fit a trendline" } = {},
) {
  await api.load({ [sheet]: rows });
  await api.select(sheet, ...selection);
  await api.runMenuItem(task);
  await api.settled();
  await sidebar.getByRole("button", { name: "Use selection", disabled: false }).waitFor();
}

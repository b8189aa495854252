import { closeRanges } from "../../src/playground/workbook/formula-text";

test.each([
  ["=SUM(B5:B)", "=SUM(B5:B10)"],
  ["=F('Q1 ''24'!$B$5:$C,Data!b2:b)", "=F('Q1 ''24'!$B$5:$C20,Data!b2:b30)"],
  ["=SUM(B:B,B5:B7,B5:AB7,A1:INDEX(A:A,3))", undefined],
  ["='A1:B'!C1&\"B5:B\"", undefined],
])("only open-ended ranges get their sheet's last row: %s", (formula, closed) => {
  const rows: Record<string, number> = { "Q1 '24": 20, Data: 30 };
  expect(closeRanges(formula, (sheet) => (sheet ? rows[sheet] : 10))).toBe(closed ?? formula);
});

import { createHost } from "../support/add-on";

test("examples that cannot be written leave no sheet, and a plain message", () => {
  const host = createHost({ faults: { atFlush: true } });
  host.runMenuItem("insertExamples");
  expect([host.sheetNames(), host.shown.toasts]).toEqual([
    ["Sheet1"],
    [expect.stringContaining("took too long")],
  ]);
});

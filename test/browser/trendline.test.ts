import { openPlayground } from "../support/browser";
import { expectAccessible, insertReport } from "../support/sidebar";

test("the start data lead to a report in one click", async () => {
  const playground = await openPlayground();
  await playground.sidebar.getByText("Exam score =").waitFor();
  await expectAccessible(playground);
  expect(await insertReport(playground)).toBe("Trendline report");
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { functionReference, REFERENCE_PAGE } from "../../src/tooling/function-reference";
import { ROOT } from "../support/add-on";

test("an example is shown as cells, a formula and its output", () => {
  const page = functionReference();
  expect(page).toContain("| **1** | Height (cm) | Age (months) |\n| **2** | 86 | 36 |");
  expect(page).toContain("`=INTERCEPT_LS(A1:A7, B1:B7)` gives:\n\n> 71.95");
});

test("the committed page is up to date", () => {
  const committed = readFileSync(join(ROOT, REFERENCE_PAGE), "utf8").replaceAll("\r\n", "\n");
  const verdict =
    committed === functionReference() ? "" : `${REFERENCE_PAGE} is out of date. Run: npm run docs`;
  expect(verdict).toBe("");
});

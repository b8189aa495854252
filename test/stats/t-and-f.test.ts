import { fUpperTail, tCritical, tTwoSided } from "../../src/stats/distributions";
import fixture from "../fixtures/r/fitting.json";
import { expectAgreement } from "../support/agreement";

test.each([
  ["two-sided t tails", tTwoSided, fixture.tTails],
  ["F tails", fUpperTail, fixture.fTails],
  ["critical t values", tCritical, fixture.tCritical],
])("%s agree with R", (_, compute, rows) => {
  expectAgreement(
    rows.map((row) => row.with(-1, compute(...row.slice(0, -1)))),
    rows,
  );
});

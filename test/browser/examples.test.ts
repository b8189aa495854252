import { openPlayground } from "../support/browser";

test.each([
  { locale: "en_US", timeZone: "America/New_York" },
  { locale: "de_DE", timeZone: "Pacific/Auckland" },
])("the worked examples say that all their figures match, in $locale", async (query) => {
  const { api, chooseMenuItem } = await openPlayground({ query });
  await chooseMenuItem("Extensions", "Insert worked examples");
  const rows = await api.values("Worked examples");
  expect(rows[2][0]).toBe("17 of 17 figures match.");
  expect(rows.flat().filter((cell) => String(cell).startsWith("#"))).toEqual([]);

  const age = rows.findIndex((row) => row[5] === 36) + 1;
  await api.setCell("Worked examples", `G${age}`, 70);
  expect(await api.values("Worked examples", "A3")).toEqual([["13 of 17 figures match."]]);
});

import { DateTime } from "luxon";
import { scriptValue } from "../../src/playground/workbook/dates";
import { createHost } from "../support/add-on";

/** Sends serial numbers as the Dates that a spreadsheet in this zone makes of them, and gives what was read. */
function roundTrip(timeZone, serials) {
  const host = createHost({ timeZone });
  const dates = serials.map((value) => [scriptValue({ value, format: "yyyy-mm-dd hh:mm" }, timeZone)]);
  const rows = host.formula(
    "RESIDUALS_LS",
    serials.map((_, i) => [i % 7]),
    dates,
  );
  return { read: rows.slice(1).map((row) => row[1]), calls: host.calls };
}

const series = (from, length, perDay = 1) => Array.from({ length }, (_, i) => from + i / perDay);

describe.each([
  "Etc/GMT",
  "America/Los_Angeles",
  "Europe/Amsterdam",
  "Asia/Kolkata",
  "Asia/Kathmandu",
  "America/St_Johns",
  // Its daylight saving is half an hour.
  "Australia/Lord_Howe",
  "Pacific/Kiritimati",
  // These two skip midnight when daylight saving starts.
  "America/Santiago",
  "Africa/Cairo",
])("in %s", (zone) => {
  test("every day of two years is a whole number, at the cost of two service calls", () => {
    const serials = series(45292, 731);
    const { read, calls } = roundTrip(zone, serials);
    expect(read).toEqual(serials);
    expect(calls).toHaveLength(2);
  });

  test("times of day and durations, which are dated 1899", () => {
    const serials = series(0, 40, 16);
    const { read, calls } = roundTrip(zone, serials);
    expect(read).toEqual(serials);
    expect(calls.length).toBeLessThanOrEqual(4);
  });
});

test.each([
  ["America/New_York", "2024-03-10"],
  ["America/New_York", "2024-11-03"],
  ["Australia/Lord_Howe", "2024-10-06"],
  ["America/Santiago", "2024-09-08"],
  // Daylight saving lasted one week.
  ["America/Recife", "2000-10-11"],
])("hours in %s around %s follow the wall clock", (zone, day) => {
  const start = DateTime.fromISO(day, { zone }).minus({ days: 2 });
  const times = Array.from({ length: 192 }, (_, i) => start.plus({ minutes: 30 * i }));
  const rows = createHost({ timeZone: zone }).formula(
    "RESIDUALS_LS",
    times.map((_, i) => [i % 7]),
    times.map((time) => [time.toJSDate()]),
  );
  const minutes = (time) => time.toMillis() / 60000 + time.offset + 25569 * 1440;
  expect(rows.slice(1).map((row) => Math.round(row[1] * 1440))).toEqual(times.map(minutes));
});

test("a call with no real dates asks Google for nothing", () => {
  const host = createHost();
  host.formula(
    "SUMMARY_LS",
    [["y"], [1], ["2,5"], [4]],
    [["x"], ["2025-01-01"], ["2025-01-02"], ["2025-01-05"]],
  );
  expect(host.calls).toEqual([]);
});

test("a fixed zone that has no name is asked of Google, once", () => {
  const host = createHost({ timeZone: "GMT-07:00" });
  const dates = [1, 8, 15].map((day) => [new Date(Date.UTC(2025, 0, day, 7))]);
  // 1 January 2025 is day 45658, so y = 100 + 2 (x − 45658).
  expect(host.formula("INTERCEPT_LS", [[100], [114], [128]], dates)).toBe(-91216);
  expect(host.calls).toHaveLength(3);
});

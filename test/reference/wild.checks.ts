import { formula } from "../support/formulas";
import { type Checks, expectFigures, fileChecks } from "./check";

type Figures = { intercept?: string; slope: string; n?: string };

/** Files as people saved them, with what R gives after cleaning. */
const CASES: [file: string, y: string | number, x: string | number, figures: Figures][] = [
  ["pendulum_lab", 1, 0, { intercept: "0.615", slope: "0.0165" }],
  ["car_fuel_log", "consume", "temp_inside", { intercept: "8.5840083", slope: "-0.16684096", n: "376" }],
  ["nasa_gistemp", "J-D", "Year", { slope: "0.00723815", n: "138" }],
  ["lemonade_stand", "Revenue", "Temperature", { slope: "0.20819444", n: "365" }],
  ["lemonade_stand", "Sales", "Date", { slope: "0.0020832973", n: "365" }],
];

const checks: Checks = (folder) =>
  CASES.flatMap(([file, y, x, figures]) =>
    fileChecks(folder, `wild/${file}.csv`, typeof y === "string" ? `${file}: ${y}` : file, (columns) => {
      const pair = [columns(y), columns(x)];
      const found = {
        intercept: formula("INTERCEPT_LS", ...pair),
        slope: formula("SLOPE_LS", ...pair),
        n: formula("STAT_LS", "n", ...pair),
      };
      const names = Object.keys(figures) as (keyof Figures)[];
      return expectFigures(
        names.map((name) => found[name]),
        Object.values(figures),
      );
    }),
  );

export default checks;

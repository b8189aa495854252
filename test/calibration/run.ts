/** `npm run calibrate -- [sets] [seed] [label pattern]` prints the tables of docs/checks.md, and fails on a missed target. */
import { BORDERLINE, CLEAN, FLAWED, HARMLESS } from "./scenarios";
import { measure, type Scenario, SIX } from "./simulate";

const [sets, seed] = [Number(process.argv[2] ?? 2000), Number(process.argv[3] ?? 11)];
const wanted = new RegExp(process.argv[4] ?? "", "i");

type Rates = ReturnType<typeof measure>;

function table(
  title: string,
  scenarios: Scenario[],
  meetsTarget: (rates: Rates, scenario: Scenario) => boolean,
) {
  const line = (cells: (string | number)[]) => console.log(`| ${cells.join(" | ")} |`);
  const header = ["Data", "x", "n", ...SIX, scenarios[0].flaw ? "Right row alone" : "Any"];
  console.log(`\n${title}\n`);
  line(header);
  line(header.map(() => "---"));
  scenarios.forEach((scenario, i) => {
    if (!wanted.test(scenario.label)) return;
    const rates = measure(scenario, sets, 1000 * seed + i);
    const shares = [...SIX.map(rates.row), scenario.flaw ? rates.alone : rates.any];
    const isMet = meetsTarget(rates, scenario);
    if (!isMet) process.exitCode = 1;
    const label = isMet ? scenario.label : `${scenario.label} (MISSED)`;
    line([label, scenario.layout, scenario.n, ...shares.map((share) => (100 * share).toFixed(1))]);
  });
}

console.log(`The percentage of ${sets} simulated sets with a Caution, from seed ${seed}.`);
table("Clean data", CLEAN, (rates) => rates.any <= 0.05);
table("One clear flaw", FLAWED, (rates, { flaw }) => !!flaw && rates.row(flaw) >= 0.95 && rates.alone >= 0.9);
table("Harmless departures and awkward x", HARMLESS, (rates) => rates.row("Normality") <= 0.1);
table("Borderline flaws", BORDERLINE, () => true);

/** `npm run reference -- FOLDER` runs every `*.checks.ts` file beside this one against the data in FOLDER. */
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Checks } from "./check";

const folder = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "");
if (!existsSync(join(folder, "nist"))) {
  console.error("Usage: npm run reference -- FOLDER, where FOLDER holds nist/, textbook/ and wild/.");
  process.exit(2);
}

let [passed, failed] = [0, 0];
for (const file of readdirSync(__dirname).filter((name) => name.endsWith(".checks.ts"))) {
  console.log(`\n${file.replace(".checks.ts", "")}`);
  const checks: Checks = require(join(__dirname, file)).default;
  for (const { name, run } of checks(folder)) {
    try {
      console.log(`  ok    ${name.padEnd(40)} ${run()}`);
      passed++;
    } catch (error) {
      console.log(`  FAIL  ${name.padEnd(40)} ${(error as Error).message}`);
      failed++;
    }
  }
}
console.log(`\n${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

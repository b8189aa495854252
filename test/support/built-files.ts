import { readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(__dirname, "../..");
export const builtFile = (name: string) => readFileSync(join(ROOT, "dist", name), "utf8");

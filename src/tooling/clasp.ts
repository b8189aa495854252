import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";

export interface ClaspResult {
  succeeded: boolean;
  output: string;
}

/** Runs clasp in a folder. `interactive` hands it the terminal, and then no output is collected. */
export type Clasp = (folder: string, args: string[], interactive?: boolean) => ClaspResult;

/** The script of the clasp that was installed with this package, which need not be on PATH. */
export function installedClasp(root: string): string {
  return createRequire(join(root, "package.json")).resolve("@google/clasp");
}

export function claspRunner(script: string): Clasp {
  return (cwd, args, interactive) => {
    const stdio = interactive ? "inherit" : "pipe";
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
      cwd,
      stdio,
      encoding: "utf8",
    });
    return { succeeded: status === 0, output: `${stdout ?? ""}${stderr ?? ""}`.trim() };
  };
}

import { spawnSync } from "node:child_process";

/** Clasp exits with 0 after many failures, so only what it prints tells whether it worked. */
export interface Clasp {
  /** Runs a command with `--json` and gives its answer. Throws what clasp said if that is not an answer. */
  ask(...args: string[]): unknown;
  /** Runs a command that talks to the user. */
  handOver(...args: string[]): void;
}

/** Runs clasp's script with this Node, in a folder. */
export function claspIn(cwd: string, script: string): Clasp {
  return {
    ask(...args) {
      const { stdout, stderr } = spawnSync(process.execPath, [script, ...args, "--json"], {
        cwd,
        encoding: "utf8",
      });
      try {
        return JSON.parse(stdout);
      } catch {
        throw new Error(`clasp ${args[0]} failed. It said:\n${(stdout + stderr).trim()}`);
      }
    },
    handOver(...args) {
      spawnSync(process.execPath, [script, ...args], { cwd, stdio: "inherit" });
    },
  };
}

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function installed(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  // Loading Playwright is slow, so it is asked last.
  return (
    [...onPath, ...USUAL_PLACES].find(existsSync) ??
    [require("playwright-core").chromium.executablePath()].find(existsSync)
  );
}

function run(command: string, ...args: string[]): boolean {
  return spawnSync(command, args, { stdio: "inherit" }).status === 0;
}

function installDebianPackage(): boolean {
  // Not Ubuntu, whose package of this name is only a wrapper for a snap.
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "--non-interactive"];
  const apt = (...args: string[]) =>
    run("env", ...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", ...args);
  return (
    isDebian &&
    apt("update") &&
    apt("install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation")
  );
}

/** The browser named by CHROME_PATH, or one that is installed, or else one installed now. */
export function findBrowser(): string | undefined {
  const found = process.env.CHROME_PATH || installed();
  if (found) return found;
  console.log("\nThe browser tests need Chrome or Chromium. Installing Chromium.");
  if (!installDebianPackage()) {
    run(
      process.execPath,
      join(dirname(require.resolve("playwright-core")), "cli.js"),
      "install",
      "chromium",
      "--no-shell",
    );
  }
  return installed();
}

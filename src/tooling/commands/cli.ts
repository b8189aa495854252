import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { description, name, version } from "../../../package.json";
import { ADD_ON_FILES, exportAddOn } from "../export-add-on";
import { serve } from "../serve";

// This file runs as build/cli.js.
const root = join(__dirname, "..");
// npm runs a script in the package's folder, and notes where the user was.
const userFolder =
  process.env.npm_command === "run-script" ||
  process.env.npm_command === "start" ||
  process.env.npm_command === "run"
    ? (process.env.INIT_CWD ?? ".")
    : ".";

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

async function openPlayground(file: string | undefined, { port = 0 }: { port?: number }): Promise<void> {
  const path = file && resolve(userFolder, file);
  if (path && !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`There is no file or command named ${file}. See --help.`);
  }
  const { url } = await serve(root, port, path).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new Error(`Port ${port} is in use. Choose another with --port.`)
      : error;
  });
  console.log(`The playground is at ${url}\nPress Ctrl+C to stop it.`);
}

const program = new Command(name)
  .description(
    `${description}\nWith no command, serves the playground: a spreadsheet on this computer with the add-on loaded.`,
  )
  .version(version)
  .argument("[file.csv]", "data to open in place of the example")
  .addOption(
    new Option("--port <number>", "port on 127.0.0.1; a free one if unset").env("PORT").argParser(parsePort),
  )
  .showHelpAfterError("See --help.")
  .action(openPlayground);

program
  .command("export")
  .description("write the files to paste into Extensions > Apps Script")
  .argument("<DIR>", "folder to write them in")
  .option("--force", "replace files of the same names")
  .action((folder: string, { force = false }: { force?: boolean }) => {
    exportAddOn(root, resolve(userFolder, folder), force);
    console.log(
      `Wrote ${ADD_ON_FILES.join(", ")} in ${folder}. docs/installing.md says where to paste each.`,
    );
  });

program.parseAsync().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});

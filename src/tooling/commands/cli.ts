#!/usr/bin/env node
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { description, name, version } from "../../../package.json";
import { deploy } from "../deploy";
import { ADD_ON_FILES, exportAddOn } from "../export-add-on";
import { serve } from "../serve";

// This file runs as build/cli.js.
const root = join(__dirname, "..");
// `npm start` and `npm run` move to the package's folder, and note where the user was.
const userFolder = (process.env.npm_package_name === name && process.env.INIT_CWD) || ".";
const DEPLOYMENT_FOLDER = "trendline-deployment";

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
  .command("deploy")
  .description("put the add-on in a new Google spreadsheet, or update it there on later runs")
  .argument("[DIR]", `folder that remembers the spreadsheet (default: ${DEPLOYMENT_FOLDER})`)
  .option("--title <text>", "name of a new spreadsheet", "Trendline Explained")
  .addHelpText("after", "\nFirst turn on the Apps Script API at https://script.google.com/home/usersettings")
  .action((folder: string | undefined, { title }: { title: string }) =>
    deploy({
      root,
      folder: folder ? resolve(userFolder, folder) : resolve(DEPLOYMENT_FOLDER),
      title,
      claspScript: createRequire(__filename).resolve("@google/clasp"),
      say: console.log,
    }),
  );

program
  .command("export")
  .description("write the files to paste into Extensions > Apps Script")
  .argument("<DIR>", "folder to write them in")
  .option("--force", "replace files of the same names")
  .action((folder: string, { force = false }: { force?: boolean }) => {
    exportAddOn(root, resolve(userFolder, folder), force);
    console.log(
      `Wrote ${ADD_ON_FILES.join(", ")} in ${folder}.\n${join(root, "docs/installing.md")} says where to paste each.`,
    );
  });

program.parseAsync().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});

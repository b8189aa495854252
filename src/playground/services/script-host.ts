import { chartsService } from "./chart";
import type { AuthMode, Environment, Execution } from "./execution";
import { spreadsheetAppService } from "./spreadsheet";
import { carry, carryResult, type FormulaResult } from "./transport";
import { htmlService } from "./ui";
import { scriptAppService, utilitiesService } from "./utilities";

/** Runs the script's top level afresh with these globals, and gives the global of that name. */
export type Loader = (globals: Record<string, unknown>, name: string) => unknown;

/** The ways in which Google calls a script. */
export interface ScriptHost {
  /** The service calls of the latest execution. */
  readonly calls: string[];
  /** A custom function, called from a cell. */
  formula(name: string, ...args: unknown[]): FormulaResult;
  /** A call through `google.script.run`. */
  run(name: string, ...args: unknown[]): unknown;
  /** A click on a menu item that names this function. */
  runMenuItem(name: string): void;
  /** The onOpen trigger. NONE is how it runs in a file where a published add-on is still unused. */
  open(mode?: "NONE" | "LIMITED"): void;
}

/** Sheets passes a range of one cell as a bare value. */
function collapse(argument: unknown): unknown {
  const isOne = (value: unknown): value is [unknown] => Array.isArray(value) && value.length === 1;
  return isOne(argument) && isOne(argument[0]) ? argument[0][0] : argument;
}

export function createScriptHost(environment: Environment, load: Loader): ScriptHost {
  let calls: string[] = [];

  function execute(mode: AuthMode, name: string, args: unknown[]): unknown {
    calls = [];
    const execution: Execution = { ...environment, mode, calls };
    const globals = {
      SpreadsheetApp: spreadsheetAppService(execution),
      Charts: chartsService(execution),
      HtmlService: htmlService(execution),
      ScriptApp: scriptAppService(execution),
      Utilities: utilitiesService(execution),
    };
    const isPublic = /^[a-z][\w]*(?<!_)$/i.test(name);
    const target = isPublic ? load(globals, name) : undefined;
    if (typeof target !== "function") throw new Error(`Script function not found: ${name}`);
    return target(...args);
  }

  return {
    get calls() {
      return calls;
    },
    formula: (name, ...args) => carryResult(execute("CUSTOM_FUNCTION", name, args.map(collapse))),
    run(name, ...args) {
      if (environment.settings.faults.severalAccounts) {
        throw new Error(
          "We're sorry, a server error occurred while reading from storage. Error code PERMISSION_DENIED.",
        );
      }
      return carry(execute("FULL", name, args.map(carry)) ?? null);
    },
    runMenuItem: (name) => void execute("FULL", name, []),
    open: (mode = "NONE") => void execute(mode, "onOpen", [{ authMode: mode }]),
  };
}

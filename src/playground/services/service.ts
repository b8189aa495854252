import type { Execution } from "./execution";

const MENU_CALLS = /^(SpreadsheetApp\.getUi|Ui\.createAddonMenu|Menu\.\w+)$/;
const UI_CALLS = /^(SpreadsheetApp\.getUi|Spreadsheet\.toast|ScriptApp\.requireAllScopes)$/;
/** On these objects, a method changes the spreadsheet unless its name says that it reads or builds. */
const CHANGING_CALLS = /^(Spreadsheet|Sheet|Range)\.(?!get|new|toast)/;

function isAllowed({ mode }: Execution, call: string): boolean {
  if (mode === "NONE") return MENU_CALLS.test(call);
  if (mode === "LIMITED") return call !== "Ui.showSidebar";
  return mode === "FULL" || !(UI_CALLS.test(call) || CHANGING_CALLS.test(call));
}

function admit(execution: Execution, call: string): void {
  const { faults } = execution.settings;
  if (execution.calls.push(call) === faults.atCall) {
    throw new Error("Service Spreadsheets failed while accessing document.");
  }
  if (!isAllowed(execution, call)) throw new Error(`You do not have permission to call ${call}.`);
  if (faults.protected && CHANGING_CALLS.test(call) && call !== "Range.activate") {
    throw new Error(
      "You are trying to edit a protected cell or object. Please contact the spreadsheet owner to remove protection if you need to edit.",
    );
  }
}

const contents = new WeakMap<object, unknown>();

/**
 * Makes an Apps Script object out of the methods that are simulated. Each call is logged and checked
 * against the execution's permissions, and any other member throws. To add a method, add it to `members`.
 * `content` is what the object stands for, which `contentOf` recovers when a script hands it back.
 */
export function service<T>(execution: Execution, name: string, members: Partial<T>, content?: unknown): T {
  const object = new Proxy(members as Record<string | symbol, unknown>, {
    get(target, key) {
      if (typeof key === "symbol") return undefined;
      if (!(key in target)) throw new Error(`${name}.${key} is not simulated by the local host.`);
      const member = target[key];
      if (typeof member !== "function") return member;
      return (...args: unknown[]) => {
        admit(execution, `${name}.${key}`);
        return member(...args);
      };
    },
  });
  contents.set(object, content);
  return object as T;
}

export function contentOf<T>(object: object): T {
  const content = contents.get(object);
  expectArguments(content !== undefined, object);
  return content as T;
}

/** An enum whose values are their own names. */
export function enumeration<T>(execution: Execution, name: string, keys: readonly (keyof T & string)[]): T {
  return service(execution, name, Object.fromEntries(keys.map((key) => [key, key])) as Partial<T>);
}

export function expectArguments(valid: boolean, ...args: unknown[]): void {
  if (!valid) throw new Error(`The parameters (${args.map(String)}) don't match the method signature.`);
}

export const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 1;
export const isColor = (value: unknown): boolean => /^#([\da-f]{3}){1,2}$/i.test(String(value));

export function oneOf(values: readonly unknown[]): (value: unknown) => boolean {
  return (value) => values.includes(value);
}

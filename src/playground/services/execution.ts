import type { Workbook } from "../workbook/workbook";

export interface MenuItem {
  label: string;
  functionName: string;
}

/** What a script can put in front of the user. A `null` in a menu is a separator. */
export interface Screen {
  showMenu(items: (MenuItem | null)[]): void;
  showSidebar(sidebar: { title: string; html: string }): void;
  toast(message: string, title?: string): void;
}

/** Failures to simulate. They can be changed between executions. */
export interface Faults {
  /** Every change to the spreadsheet is refused, as for a user who may only view it. */
  protected?: boolean;
  /** In place of Google's 10 million. */
  cellLimit?: number;
  /** The service call with this number, counted from 1 in each execution, fails. */
  atCall?: number;
  atFlush?: boolean;
  /** The user is signed in to several accounts, so every call from the sidebar fails. */
  severalAccounts?: boolean;
}

export interface Settings {
  locale: string;
  timeZone: string;
  faults: Faults;
}

export interface Environment {
  workbook: Workbook;
  screen: Screen;
  settings: Settings;
  /** The project's HTML files, by name without the extension. */
  pages: Record<string, string>;
}

/** FULL for menu and sidebar calls; LIMITED or NONE for onOpen; CUSTOM_FUNCTION for formulas. */
export type AuthMode = "FULL" | "LIMITED" | "NONE" | "CUSTOM_FUNCTION";

/** One run of the script. */
export interface Execution extends Environment {
  mode: AuthMode;
  /** Service calls so far, such as "Range.setValues". */
  calls: string[];
}

import { IANAZone } from "luxon";
import type { Faults, Settings } from "./services/execution";

export interface PlaygroundSettings extends Settings {
  /** Milliseconds that each call from the sidebar takes. */
  delay: number;
}

export const FAILURES: Record<string, { label: string; faults: Faults }> = {
  none: { label: "None", faults: {} },
  accounts: { label: "Signed in to several accounts", faults: { severalAccounts: true } },
  protected: { label: "Protected spreadsheet", faults: { protected: true } },
  cells: { label: "Cell limit reached", faults: { cellLimit: 0 } },
  flush: { label: "Timeout while writing", faults: { atFlush: true } },
};

export const LOCALES = ["en_US", "en_GB", "de_DE", "es_ES", "fr_FR", "it_IT", "nl_NL", "pt_BR", "ja_JP"];

/** Reads the address's parameters: delay, locale, timeZone and fail. */
export function readSettings(query: URLSearchParams): PlaygroundSettings {
  function read(name: string, fallback: string, isValid: (value: string) => boolean): string {
    const value = query.get(name) ?? fallback;
    if (!isValid(value)) throw new Error(`"${value}" is not a possible value of ${name} in the address.`);
    return value;
  }
  return {
    delay: Number(read("delay", "0", (value) => /^\d+$/.test(value))),
    locale: read("locale", "en_US", (value) => LOCALES.includes(value)),
    timeZone: read("timeZone", "America/New_York", IANAZone.isValidZone),
    faults: { ...FAILURES[read("fail", "none", (value) => Object.hasOwn(FAILURES, value))].faults },
  };
}

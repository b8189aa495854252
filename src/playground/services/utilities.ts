import { DateTime } from "luxon";
import { isDate } from "../workbook/dates";
import type { Execution } from "./execution";
import { enumeration, expectArguments, service } from "./service";

type ScriptApp = GoogleAppsScript.Script.ScriptApp;
type Utilities = GoogleAppsScript.Utilities.Utilities;

/** The patterns of Java's SimpleDateFormat that mean the same to Luxon. */
const SHARED_PATTERN = /^(yyyy|MM|dd|HH|mm|ss|[-/: ])+$/;

export function utilitiesService(execution: Execution): Utilities {
  return service<Utilities>(execution, "Utilities", {
    formatDate(date, zone, pattern) {
      expectArguments(isDate(date) && typeof zone === "string", date, zone, pattern);
      if (!SHARED_PATTERN.test(pattern))
        throw new Error(`The date pattern ${pattern} is not simulated by the local host.`);
      // Java's fixed zone "GMT-07:00" is "UTC-07:00" to Luxon.
      const options = { zone: zone.replace(/^GMT(?=[-+])/, "UTC"), locale: "en-US" };
      const time = DateTime.fromMillis(date.getTime(), options);
      expectArguments(time.isValid, date, zone, pattern);
      return time.toFormat(pattern);
    },
  });
}

/** Every permission counts as granted. */
export function scriptAppService(execution: Execution): ScriptApp {
  return service<ScriptApp>(execution, "ScriptApp", {
    AuthMode: enumeration<ScriptApp["AuthMode"]>(execution, "AuthMode", ["FULL"]),
    requireAllScopes: (mode) => expectArguments(String(mode) === "FULL", mode),
  });
}

import { DateTime } from "luxon";
import { isDate } from "../workbook/dates";
import type { Execution } from "./execution";
import { expectArguments, service } from "./service";

type Utilities = GoogleAppsScript.Utilities.Utilities;
type LockService = GoogleAppsScript.Lock.LockService;
type Lock = GoogleAppsScript.Lock.Lock;

/** Fields of Java's SimpleDateFormat that Luxon spells the same way, and those that it does not. */
const SHARED_FIELDS = /^('.*'|yy|yyyy|M{1,4}|dd?|HH?|hh?|mm?|ss?|SSS|a|EEEE?)$/;
const RENAMED_FIELDS: Record<string, string> = { Z: "ZZZ", XXX: "ZZ", z: "ZZZZ" };

function luxonPattern(pattern: string): string {
  return pattern.replace(/'[^']*'|([a-z])\1*/gi, (field) => {
    if (SHARED_FIELDS.test(field)) return field;
    if (field in RENAMED_FIELDS) return RENAMED_FIELDS[field];
    throw new Error(`The date field ${field} is not simulated by the local host.`);
  });
}

export function utilitiesService(execution: Execution): Utilities {
  return service<Utilities>(execution, "Utilities", {
    formatDate(date, zone, pattern) {
      expectArguments(isDate(date) && typeof zone === "string", date, zone, pattern);
      // Java's fixed zone "GMT-07:00" is "UTC-07:00" to Luxon.
      const options = { zone: zone.replace(/^GMT(?=[-+])/, "UTC"), locale: "en-US" };
      const time = DateTime.fromMillis(date.getTime(), options);
      expectArguments(time.isValid, date, zone, pattern);
      return time.toFormat(luxonPattern(pattern));
    },
  });
}

/** Executions never overlap here, so the lock is free unless a fault says that it is held. */
export function lockService(execution: Execution): LockService {
  const isFree = (): boolean => !execution.settings.faults.lockHeld;
  return service<LockService>(execution, "LockService", {
    getDocumentLock: () =>
      service<Lock>(execution, "Lock", {
        tryLock: isFree,
        waitLock() {
          if (!isFree()) throw new Error("Lock timeout: another process was holding the lock for too long.");
        },
        releaseLock() {},
      }),
  });
}

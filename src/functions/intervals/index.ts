import type { SheetFunction } from "../define-function";
import { tci, tciSteps, tciSummary, tciSummarySteps } from "./mean-interval";

export const intervals: SheetFunction[] = [tci, tciSummary, tciSteps, tciSummarySteps];

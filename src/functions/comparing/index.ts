import type { SheetFunction } from "../define-function";
import { adjustLs } from "./adjust";
import { anovaReport } from "./anova";
import { chisqReport } from "./chi-square";
import { ttestReport } from "./t-test";

export const comparing: SheetFunction[] = [adjustLs, ttestReport, anovaReport, chisqReport];

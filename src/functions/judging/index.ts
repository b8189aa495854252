import type { SheetFunction } from "../define-function";
import { checkLs } from "./check";
import { correlExplain, rsqExplain, slopeExplain, tciExplain } from "./explain";

export const judging: SheetFunction[] = [rsqExplain, slopeExplain, correlExplain, checkLs, tciExplain];

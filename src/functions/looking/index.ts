import type { SheetFunction } from "../define-function";
import { biasExplain } from "./bias";
import { correlMatrix } from "./correlations";
import { describeData } from "./describe";
import { practiceData } from "./practice";

export const looking: SheetFunction[] = [describeData, correlMatrix, practiceData, biasExplain];

import type { SheetFunction } from "../define-function";

export const looking: SheetFunction[] = [];

import type { SheetFunction } from "../define-function";

export const judging: SheetFunction[] = [];

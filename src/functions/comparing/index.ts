import type { SheetFunction } from "../define-function";

export const comparing: SheetFunction[] = [];

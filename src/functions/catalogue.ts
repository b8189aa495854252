import type { SheetFunction } from "./define-function";

/** Every sheet function, in the order of the reference. */
export const catalogue: SheetFunction[] = [];

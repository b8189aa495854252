import { CommandType } from "@univerjs/presets";
import type { Univer } from "./start-univer";

/** Calls `onSettled` after each burst of changes is calculated. The result waits for the current burst. */
export function watchChanges({ api }: Univer, onSettled: () => void): () => Promise<void> {
  let changed = false;
  let settling: Promise<void> | undefined;

  async function settle(): Promise<void> {
    while (changed) {
      changed = false;
      await api.getFormula().onCalculationResultApplied();
      onSettled();
    }
    settling = undefined;
  }

  api.addEvent(api.Event.CommandExecuted, ({ id, type, options }) => {
    if (type !== CommandType.MUTATION || !id.startsWith("sheet.") || options?.fromFormula) return;
    changed = true;
    settling ??= settle();
  });
  return async () => settling;
}

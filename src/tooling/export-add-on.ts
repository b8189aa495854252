import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";

export const ADD_ON_FILES = ["Code.js", "Sidebar.html", "appsscript.json"];

/** Copies the three built files into a folder, making it if need be. */
export function copyAddOn(root: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of ADD_ON_FILES) copyFileSync(join(root, "dist", name), join(folder, name));
}

/** The folder may be someone's own Apps Script project, whose files have these same names. */
export function exportAddOn(root: string, folder: string, overwrite: boolean): void {
  const taken = ADD_ON_FILES.filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0 && !overwrite) {
    throw new Error(
      `${folder} already holds ${taken.join(", ")}. Choose another folder, or add --force to replace.`,
    );
  }
  copyAddOn(root, folder);
}

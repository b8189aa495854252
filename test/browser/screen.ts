import { type OpenPlayground, openPlayground } from "../support/browser";

/** Importing this file opens one playground for all of a file's tests. The helpers below act on its sidebar. */
export let playground: OpenPlayground;
beforeAll(async () => {
  playground = await openPlayground();
});

export const button = (name: string | RegExp) =>
  playground.sidebar.getByRole("button", { name, exact: true });
export const click = (name: string | RegExp) => button(name).click();
export const field = (label: string) => playground.sidebar.getByLabel(label, { exact: true });
export const shown = (selector = "main") => playground.sidebar.locator(selector).first().innerText();
/** What is shown, on one line. */
export const text = async (selector?: string) => (await shown(selector)).replace(/\s+/g, " ");
export const expectShown = (words: string | RegExp) => playground.sidebar.getByText(words).first().waitFor();

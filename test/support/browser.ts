import type { Browser } from "playwright-core";
import { drivePlayground, launchBrowser, type OpenOptions } from "./drive-playground";

export type OpenPlayground = Awaited<ReturnType<typeof drivePlayground>>;

// Importing this file gives a test file one browser, and fails any test during which a page reports a problem.
let browser: Promise<Browser> | undefined;
const opened: OpenPlayground[] = [];

jest.setTimeout(180_000);
afterEach(() => expect(opened.flatMap(({ problems }) => problems.splice(0))).toEqual([]));
afterAll(async () => (await browser)?.close());

/** Opening takes seconds, so share a page between tests and reset it with `api.load`. */
export async function openPlayground(options: OpenOptions = {}) {
  browser ??= launchBrowser(process.env.CHROME_PATH);
  const playground = await drivePlayground(await browser, process.env.PLAYGROUND_URL as string, options);
  opened.push(playground);
  return playground;
}

import { serve } from "../../src/tooling/serve";
import { ROOT } from "./built-files";
import { drivePlayground, launchBrowser, type OpenOptions } from "./drive-playground";
import { findBrowser } from "./find-browser";

export type Playground = Awaited<ReturnType<typeof drivePlayground>>;

/** For scripts outside jest: serves the built playground, opens it, and cleans up afterwards. */
export async function withPlayground<T>(use: (playground: Playground) => Promise<T>, options?: OpenOptions) {
  const { server, url } = await serve(ROOT, 0);
  const browser = await launchBrowser(findBrowser());
  try {
    return await use(await drivePlayground(browser, url, options));
  } finally {
    await browser.close();
    server.close();
  }
}

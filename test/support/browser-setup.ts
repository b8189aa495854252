import { join } from "node:path";
import { serve } from "../../src/tooling/serve";
import { findBrowser } from "./find-browser";

/** Jest's global setup: one playground server and one search for a browser, shared by the whole run. */
export default async function setUp() {
  const { server, url } = await serve(join(__dirname, "../.."), 0);
  server.unref();
  Object.assign(process.env, { PLAYGROUND_URL: url, CHROME_PATH: findBrowser() ?? "" });
}

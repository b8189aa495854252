import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";

const HOST = "127.0.0.1";

/** Every file that is served. The add-on's two are text for the page to run, not pages themselves. */
const FILES = new Map([
  ["/", ["build/playground/index.html", "text/html"]],
  ["/main.js", ["build/playground/main.js", "text/javascript"]],
  ["/main.css", ["build/playground/main.css", "text/css"]],
  ["/icon.svg", ["build/playground/icon.svg", "image/svg+xml"]],
  ["/Code.js", ["dist/Code.js", "text/plain"]],
  ["/Sidebar.html", ["dist/Sidebar.html", "text/plain"]],
]);

const HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
};

/** Serves the built playground to this computer only. Port 0 takes a free one. */
export async function serve(
  root: string,
  port: number,
  csvFile?: string,
): Promise<{ server: Server; url: string }> {
  const start = JSON.stringify(
    csvFile ? { name: basename(csvFile), text: readFileSync(csvFile, "utf8") } : null,
  );

  const server = createServer((request, response) => {
    const send = (status: number, type: string, body: string | Buffer): void => {
      response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
    };
    // A page elsewhere could point its own name at this address, and so read the user's file.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      return send(403, "text/plain", "Forbidden");
    const [path] = (request.url ?? "").split("?");
    if (path === "/start.json") return send(200, "application/json", start);
    const file = FILES.get(path);
    if (!file) return send(404, "text/plain", "Not found");
    readFile(join(root, file[0])).then(
      (body) => send(200, file[1], body),
      () => send(500, "text/plain", `${file[0]} is missing. Run "npm run build".`),
    );
  });
  await once(server.listen(port, HOST), "listening");
  return { server, url: `http://${HOST}:${(server.address() as AddressInfo).port}/` };
}

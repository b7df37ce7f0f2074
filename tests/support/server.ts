import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const PAGES = join(import.meta.dirname, "../fixtures/pages");

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

/** The page's own files still load; nothing inline, no `eval`, and no HTML from strings. */
const STRICT_CSP = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "frame-src http://127.0.0.1:* http://localhost:*",
  "require-trusted-types-for 'script'",
].join("; ");

export interface Server {
  /** The address of a fixture page. With `csp=strict` in its query, it is served under a strict policy. */
  url(path: string): string;
  /** The same page on another site, so that a frame of it runs in a process of its own. */
  otherUrl(path: string): string;
  close(): Promise<void>;
}

const servePage: RequestListener = async (request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
  const body = await readFile(join(PAGES, pathname)).catch(() => null);
  if (searchParams.get("csp") === "strict") response.setHeader("Content-Security-Policy", STRICT_CSP);
  // Browsers ask for an icon unbidden, and a 404 would count as an error of the page.
  if (!body) response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
  else response.writeHead(200, { "Content-Type": TYPES[extname(pathname)] ?? "application/octet-stream" }).end(body);
};

/** Serves tests/fixtures/pages on two loopback origins. */
export async function startServer(): Promise<Server> {
  const server = createServer(servePage).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: (path) => new URL(path, `http://127.0.0.1:${port}`).href,
    otherUrl: (path) => new URL(path, `http://localhost:${port}`).href,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

// A plain static host, which serves the built site from a subfolder and sends no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const FOLDER = "/some/school/";
const SITE = new URL("../../site/", import.meta.url);
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Host {
  address: string;
  isDown: boolean;
  /** Serves the site as if it were a later release, of this name. */
  release?: string;
  /** The paths that match this are not found. */
  missing?: RegExp;
  close(): void;
}

export async function startHost(site = SITE): Promise<Host> {
  const built = /[0-9a-f]{12}/.exec(await readFile(new URL("index.html", site), "utf8"))?.[0] ?? "";
  const server = createServer(async (request, response) => {
    const release = host.release ?? built;
    const path = request.url?.slice(FOLDER.length).split("?")[0] || "index.html";
    const isOurs =
      request.url?.startsWith(FOLDER) && (!path.includes("/") || path.startsWith(release));
    const file = await readFile(new URL(path.replace(release, built), site)).catch(() => undefined);
    if (host.isDown) return request.socket.destroy();
    if (!isOurs || !file || host.missing?.test(path)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    return response.end(path.includes("/") ? file : file.toString().replaceAll(built, release));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host: Host = {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    isDown: false,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}

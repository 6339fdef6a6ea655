import { readdirSync } from "node:fs";
import { type RequestListener, STATUS_CODES } from "node:http";
import { extname } from "node:path";
import { builtFile, builtUrl } from "./built.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** Serves build/FOLDER under a Content-Security-Policy. It answers only for the names in it, so no path leads out. */
export function folderServer(folder: string, policy: string): RequestListener {
  const names = readdirSync(builtUrl(folder));
  return ({ url = "", method = "" }, response) => {
    const name = url.split("?")[0].slice(1) || "index.html";
    const status = !names.includes(name) ? 404 : ["GET", "HEAD"].includes(method) ? 200 : 405;
    response.writeHead(status, {
      "Content-Type": `${(status === 200 && TYPES[extname(name)]) || "text/plain"}; charset=utf-8`,
      "Content-Security-Policy": policy,
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "no-cache",
    });
    response.end(status === 200 ? builtFile(`${folder}/${name}`) : STATUS_CODES[status]);
  };
}

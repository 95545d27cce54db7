import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** Serves a folder with no headers but the type of a script, and gives its address. */
export async function served(context, folder) {
  const server = http.createServer((request, response) => {
    const file = path.join(folder, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
    response.statusCode = fs.existsSync(file) ? 200 : 404;
    if (/\.m?js$/.test(file)) {
      response.setHeader("Content-Type", "text/javascript");
    }
    response.end(response.statusCode === 200 ? fs.readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

// A slow phone on a slow line, and a host that compresses what it sends.
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

const timesSlower = 6;
const line = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/** @param {import("./browser.js").Page} page */
export async function slowDown(page) {
  await page.setViewportSize({ width: 390, height: 750 });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: timesSlower });
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", { offline: false, ...line });
}

/**
 * Serves what `server` does, gzipped, while `use` runs.
 * @template Result
 * @param {import("../../scripts/site/server.js").StaticServer} server
 * @param {(origin: string) => Promise<Result>} use
 */
export async function throughGzip(server, use) {
  /** @param {import("node:http").IncomingMessage} request */
  const answerTo = async ({ url }) => {
    const answer = await fetch(server.address(url));
    const headers = {
      "Content-Type": answer.headers.get("Content-Type") ?? "",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    };
    return { status: answer.status, headers, body: gzipSync(await answer.arrayBuffer()) };
  };
  const host = createServer((request, response) => {
    answerTo(request).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(body),
      () => response.destroy(),
    );
  });
  await new Promise((started) => host.listen(0, "127.0.0.1", () => started(undefined)));
  try {
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
    return await use(`http://127.0.0.1:${port}`);
  } finally {
    host.closeAllConnections();
    host.close();
  }
}

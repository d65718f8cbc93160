// A plain static server on loopback, for scripts/run, the tests and the benchmarks.
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";

/** @type {Record<string, string>} */
const usualTypes = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export class StaticServer {
  /** Content types by extension. */
  types = { ...usualTypes };
  /** Every answer so far. @type {{path: string, status: number, body?: Buffer}[]} */
  log = [];
  port = 0;
  /** @type {Map<string, string>} */
  #folders = new Map();
  #server = createServer((request, response) => void this.#answer(request, response));

  /**
   * Serves `folder` at `path`, in place of whatever was there.
   * @param {string} path Starts and ends with a slash.
   * @param {string} folder
   */
  mount(path, folder) {
    this.#folders.set(path, resolve(folder));
    return this;
  }

  /** Port 0 takes any free one. After stop(), starts again on the same port. */
  async start(port = this.port) {
    await new Promise((started, failed) => {
      this.#server.once("error", failed).listen(port, "127.0.0.1", () => started(undefined));
    });
    this.port = /** @type {import("node:net").AddressInfo} */ (this.#server.address()).port;
    return this;
  }

  async stop() {
    const closed = new Promise((done) => this.#server.close(done));
    this.#server.closeAllConnections();
    await closed;
  }

  address(path = "/") {
    return `http://127.0.0.1:${this.port}${path}`;
  }

  /** @param {string} path */
  #locate(path) {
    const mounts = [...this.#folders].sort(([a], [b]) => b.length - a.length);
    const [start, folder] = mounts.find(([start]) => path.startsWith(start)) ?? [];
    if (!start || !folder) throw new Error("nothing is mounted there");
    const file = join(folder, path.slice(start.length), path.endsWith("/") ? "index.html" : "");
    if (!file.startsWith(folder + sep)) throw new Error("that is outside the folder");
    return file;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    const path = (request.url ?? "/").split("?")[0];
    let body;
    try {
      const file = this.#locate(decodeURIComponent(path));
      const { ino, mtimeMs, size } = await stat(file);
      const tag = `"${ino}-${mtimeMs}-${size}"`;
      if (request.headers["if-none-match"] !== tag) body = await readFile(file);
      const type = this.types[extname(file)] ?? "application/octet-stream";
      response.writeHead(body ? 200 : 304, { "Content-Type": type, ETag: tag }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    }
    this.log.push({ path, status: response.statusCode, body });
  }
}

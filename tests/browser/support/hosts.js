// Servers that behave as the hosts of docs/hosting.md do. Each stands in front of a StaticServer.
import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

/** @typedef {(path: string, get: (path: string) => Promise<Response>) => Promise<Response>} Rule */

/** Answers by `rule`, until `stop`. Has StaticServer's `address`, and lists what it has `refused`. */
export async function startHost(server, rule) {
  const refused = [];
  const host = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    try {
      const answer = await rule(path, (each) => fetch(server.address(each)));
      if (answer.status >= 400) refused.push(path);
      const body = Buffer.from(await answer.arrayBuffer());
      const isPassedOn = ([name]) => ["content-type", "location", "vary"].includes(name);
      response.writeHead(answer.status, [...answer.headers].filter(isPassedOn).flat()).end(body);
    } catch {
      response.destroy();
    }
  }).listen(0, "127.0.0.1");
  await once(host, "listening");
  const { port } = host.address();
  return {
    refused,
    address: (path = "/") => `http://127.0.0.1:${port}${path}`,
    stop() {
      host.close();
      host.closeAllConnections();
    },
  };
}

/** IIS serves only the extensions that it knows, and those that a web.config adds. */
export function iis(known, config = "") {
  const extensions = new Set(known);
  let isBroken = false;
  for (const [, verb, extension] of config.matchAll(/<(remove|mimeMap) fileExtension="(.*?)"/g)) {
    isBroken ||= verb === "mimeMap" && extensions.has(extension);
    extensions[verb === "remove" ? "delete" : "add"](extension);
  }
  return async (path, get) => {
    if (isBroken) return new Response("Cannot add duplicate collection entry", { status: 500 });
    const isServed = path.endsWith("/") || extensions.has(extname(path));
    return isServed ? get(path) : new Response("Not found", { status: 404 });
  };
}

/** Cloudflare Pages takes index.html off an address, and answers with it for any missing file. */
export async function cloudflarePages(path, get) {
  if (path.endsWith("/index.html")) {
    return new Response(null, { status: 308, headers: { location: path.slice(0, -10) } });
  }
  const file = await get(path);
  return file.ok ? file : get("/");
}

/** Some hosts say that no two requests get the same answer. */
export async function varyingAlways(path, get) {
  const file = await get(path);
  return new Response(file.body, {
    status: file.status,
    headers: [...file.headers, ["vary", "*"]],
  });
}

/**
 * A host on which the whole core is late. It answers once `let` has been told how: "through",
 * "refused", "cut" short, or with a "portal" page. "held" makes it wait again.
 */
export async function startLateHost(server) {
  let way = "held";
  const waiting = [];
  const host = await startHost(server, async (path, get) => {
    if (!/\/page-\w+\.wasm$/.test(path)) return get(path);
    while (way === "held") await new Promise((resolve) => waiting.push(resolve));
    if (way === "refused") return new Response("Busy", { status: 503 });
    if (way === "portal") return new Response("<h1>Please sign in</h1>");
    const file = await get(path);
    return way === "cut" ? new Response((await file.arrayBuffer()).slice(0, 50_000), file) : file;
  });
  return {
    ...host,
    let(next) {
      way = next;
      for (const resolve of waiting.splice(0)) resolve();
    },
  };
}

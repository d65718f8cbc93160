// The one-button page that start-up is set against. Like the game, it is kept by a service worker.
import { readFileSync } from "node:fs";

import { transformSync } from "esbuild";

const page = `<!doctype html>
<link rel="icon" href="data:,">
<link rel="preload" href="one_button.wasm" as="fetch" crossorigin>
<canvas id="canvas"></canvas>
<script type="module">
  import start from "./one_button.js";
  await start({ canvas: document.querySelector("canvas") });
  document.body.append(Object.assign(document.createElement("button"), { textContent: "Yes" }));
  navigator.serviceWorker.register("service-worker.js");
</script>`;

const worker = `
const files = ["./", "one_button.js", "one_button.wasm"];
oninstall = (event) => event.waitUntil(caches.open("one").then((cache) => cache.addAll(files)));
onfetch = (event) => event.respondWith(caches.match(event.request, { cacheName: "one" }));`;

/** @returns {import("../../scripts/site/parts.js").Files} */
export function oneButtonSite() {
  const { code } = transformSync(readFileSync("build/web/one_button.js"), { minify: true });
  return new Map([
    ["index.html", Buffer.from(page)],
    ["service-worker.js", Buffer.from(worker)],
    ["one_button.js", Buffer.from(code)],
    ["one_button.wasm", readFileSync("build/web/one_button.wasm")],
  ]);
}

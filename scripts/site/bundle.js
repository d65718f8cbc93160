// Bundles the shell with esbuild.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { build } from "esbuild";

import { trimFont } from "./fonts.js";

/** The oldest browsers with WebAssembly exceptions, compression streams and printing. */
const target = ["chrome103", "firefox114", "safari16.4"];

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    minify: true,
    charset: "utf8",
    outdir: "build/site",
    logLevel: "warning",
    target,
    ...options,
    write: false,
  });
  return Buffer.from(outputFiles[0].contents);
}

/**
 * @param {string} core The path of Emscripten's script.
 * @param {Record<string, unknown>} files The exports of "build:files" (shell/build.d.ts).
 * @param {string} entry
 */
export function bundleScript(core, files, entry = "shell/main.ts") {
  /** @type {import("esbuild").Plugin} */
  const supply = {
    name: "build",
    setup(hooks) {
      hooks.onResolve({ filter: /^build:core$/ }, () => ({ path: resolve(core) }));
      hooks.onResolve({ filter: /^build:files$/ }, () => ({ path: "files", namespace: "build" }));
      hooks.onLoad({ filter: /^files$/, namespace: "build" }, () => ({
        contents: JSON.stringify(files),
        loader: "json",
      }));
      hooks.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
        contents: await trimFont(readFileSync(path)),
        loader: "binary",
      }));
    },
  };
  return bundle({
    entryPoints: [entry],
    plugins: [supply],
    // In the offline cache, Chromium keeps a script's compiled code, but not a module's.
    format: "iife",
    // Emscripten looks for the wasm from here, unless it is handed it, as we do.
    define: { "import.meta.url": "location.href" },
  });
}

export function bundleEncodings() {
  return bundle({ entryPoints: ["shell/encodings_library.ts"], format: "iife", charset: "ascii" });
}

export function bundleStyle() {
  return bundle({ entryPoints: ["shell/page.css"] });
}

/** @param {{version: string, files: {address: string, integrity: string}[], firstPart: string, wasm: string}} release */
export function bundleWorker(release) {
  const entryPoints = ["shell/worker/service_worker.ts"];
  return bundle({ entryPoints, define: { release: JSON.stringify(release) } });
}

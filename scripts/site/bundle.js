// Bundles the shell with esbuild.
import { basename, resolve } from "node:path";

import { build } from "esbuild";

/** The oldest browsers with WebAssembly exceptions and compression streams. */
const target = ["chrome103", "firefox113", "safari16.4"];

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
  return new Map(outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]));
}

/**
 * @param {string} core The path of Emscripten's script.
 * @param {Record<string, unknown>} files The exports of "build:files" (shell/build.d.ts).
 * @param {string} entry
 */
export async function bundleScript(core, files, entry = "shell/main.ts") {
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
    },
  };
  const [script] = (
    await bundle({ entryPoints: [entry], format: "esm", plugins: [supply] })
  ).values();
  return script;
}

/**
 * Gives page.css and, unless they are inlined, its fonts under hashed names.
 * @param {"file" | "dataurl"} fonts
 */
export function bundleStyle(fonts) {
  return bundle({ entryPoints: ["shell/page.css"], loader: { ".woff2": fonts } });
}

/** @param {{version: string, files: {address: string, integrity: string}[]}} release */
export async function bundleWorker(release) {
  const entryPoints = ["shell/worker/service_worker.ts"];
  const [script] = (
    await bundle({ entryPoints, define: { release: JSON.stringify(release) } })
  ).values();
  return script;
}

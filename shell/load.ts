// Fetches and starts the WebAssembly.
import createCore from "build:core";
import { oneFile, wasm } from "build:files";

type Settings = { canvas: HTMLCanvasElement } & Record<string, unknown>;
/** Told only of a download from the network. */
type Watcher = { onProgress: (fraction: number) => void; onDownloaded: () => void };
type Receiver = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

/**
 * Starts the core with `settings` as its Emscripten Module, and resolves to that once main() has
 * run. Rejects if the core can't be fetched, compiled or started.
 */
export async function loadCore(settings: Settings, watcher: Watcher): Promise<unknown> {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");
  const module = await compile(watcher);
  return new Promise((resolve, reject) => {
    // Emscripten gives this hook no way to report a failure.
    settings.instantiateWasm = (imports: WebAssembly.Imports, receive: Receiver) => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => receive(instance, module))
        .catch(reject);
    };
    createCore(settings).then(resolve, reject);
  });
}

async function compile(watcher: Watcher): Promise<WebAssembly.Module> {
  const [response, isKept] = await Promise.all([
    // Safari reuses the page's preload only for a request of this kind.
    fetch(wasm.address, { mode: "no-cors", credentials: "include" }),
    comesFromServiceWorker().catch(() => false),
  ]);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${wasm.address}`);
  const [, module] = await Promise.all([
    !isKept && follow(response.clone(), watcher),
    // Streaming lets the browser keep its compiled code, but needs a type that some hosts lack.
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
  ]);
  return module;
}

/** That copy comes at once, and following its progress would only slow it. */
async function comesFromServiceWorker(): Promise<boolean> {
  if (oneFile || !navigator.serviceWorker.controller) return false;
  return (await caches.match(wasm.address, { ignoreVary: true })) !== undefined;
}

/** Counts against the size known from the build, as Content-Length may be a compressed size. */
async function follow(response: Response, watcher: Watcher): Promise<void> {
  const reader = response.body?.getReader();
  let received = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    received += part.value.length;
    watcher.onProgress(Math.min(1, received / wasm.bytes));
  }
  watcher.onDownloaded();
}

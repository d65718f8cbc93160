// Fetches and starts the WebAssembly.
import createCore from "build:core";
import { firstPart, oneFile, wasm } from "build:files";

import { compile } from "./download";
import { FirstPart } from "./first_part";
import type { Wire } from "./wire";

type Receiver = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

/** The copy of the page that the service worker keeps names the whole core instead. */
const first = document.querySelector(`link[href$="${firstPart?.address}"]`) ? firstPart : null;

/**
 * Makes the core ready for `wire.open`, and gives what that takes. Rejects if the core can't be
 * fetched or compiled. `onProgress` isn't told of a copy that is kept offline, which comes at once.
 */
export async function loadCore(
  wire: Wire,
  onProgress: (fraction: number) => void,
): Promise<FirstPart | undefined> {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off");
  // Safari reuses the page's preload only for a request of this kind.
  const request = { mode: "no-cors", credentials: "include" } as const;
  const file = first ?? wasm;
  const [response, isKept] = await Promise.all([
    fetch(file.address, request),
    comesFromServiceWorker().catch(() => false),
  ]);
  const module = await compile(file, response, isKept && !first ? undefined : onProgress);
  return new Promise((resolve, reject) => {
    let partial: FirstPart | undefined;
    // Emscripten gives this hook no way to report a failure.
    const instantiateWasm = (imports: WebAssembly.Imports, receive: Receiver) => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => {
          partial = first ? new FirstPart(module, instance, imports, wire) : undefined;
          receive(partial ?? instance, module);
        })
        .catch(reject);
    };
    createCore(Object.assign(wire.module, { instantiateWasm })).then(
      () => resolve(partial),
      reject,
    );
  });
}

/** That copy comes at once, and following its progress would only slow it. */
async function comesFromServiceWorker(): Promise<boolean> {
  if (oneFile || !navigator.serviceWorker.controller) return false;
  return (await caches.match(wasm.address, { ignoreVary: true })) !== undefined;
}

// Fetches and compiles a WebAssembly module.
import type { wasm } from "build:files";

/** With no byte for this long, a download counts as broken. */
const patience = 20_000;

/** `onProgress` is told what share has come, and is given 1 only at the end. */
export async function compile(
  file: typeof wasm,
  response: Response,
  onProgress?: (fraction: number) => void,
): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${file.address}`);
  const [, module] = await Promise.all([
    onProgress && follow(response.clone(), file.bytes, onProgress),
    // Streaming lets the browser keep its compiled code, but needs a type that some hosts lack.
    response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
  ]);
  return module;
}

/** Rejects if the download stalls. */
export async function compileOrGiveUp(
  file: typeof wasm,
  cache: RequestCache,
  onProgress: (fraction: number) => void,
): Promise<WebAssembly.Module> {
  const download = new AbortController();
  let timer: number | undefined;
  const awaitMore = (fraction: number): void => {
    onProgress(fraction);
    clearTimeout(timer);
    if (fraction < 1) timer = setTimeout(() => download.abort(), patience);
  };
  awaitMore(0);
  return compile(file, await fetch(file.address, { cache, signal: download.signal }), awaitMore);
}

/** Counts against the size known from the build, as Content-Length may be a compressed size. */
async function follow(
  response: Response,
  bytes: number,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const reader = response.body?.getReader();
  let received = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    received += part.value.length;
    onProgress(Math.min(0.99, received / bytes));
  }
  onProgress(1);
}

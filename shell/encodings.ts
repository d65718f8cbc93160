// Files that aren't UTF-8. The code that reads them is fetched only when the first one comes.
import { encodings } from "build:files";

import type { EncodingServices } from "./bridge";

declare global {
  /** Set by encodings_library.ts. */
  var twentyEncodings: EncodingServices | undefined;
}

function isPlainUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return !bytes.includes(0);
  } catch {
    return false;
  }
}

/** Gives `bytes` back once the core can have them converted, or once that has failed. */
export async function readyToDecode(bytes: Uint8Array): Promise<Uint8Array> {
  if (!globalThis.twentyEncodings && !isPlainUtf8(bytes)) {
    const script = Object.assign(document.createElement("script"), { src: encodings });
    await new Promise((settled) => {
      script.onload = script.onerror = settled;
      document.head.append(script);
    });
  }
  return bytes;
}

export const encodingServices: EncodingServices = {
  detectEncoding: (bytes) => globalThis.twentyEncodings?.detectEncoding(bytes) ?? [],
  toUtf8: (bytes, encoding) => globalThis.twentyEncodings?.toUtf8(bytes, encoding) ?? "",
};

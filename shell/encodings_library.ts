// A script of its own, which encodings.ts fetches. chardet is a port of the console's ICU.
import { analyse } from "chardet";

/** The one encoding that the console reads and TextDecoder lacks. */
function fromUtf32(bytes: Uint8Array, isLittleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const letterAt = (_: unknown, at: number): string =>
    String.fromCodePoint(view.getUint32(4 * at, isLittleEndian));
  return Array.from({ length: Math.ceil(bytes.length / 4) }, letterAt).join("");
}

globalThis.twentyEncodings = {
  detectEncoding(bytes) {
    const best = analyse(bytes).at(0);
    return best ? [best.name, best.lang ?? ""] : [];
  },
  toUtf8(bytes, encoding) {
    try {
      if (encoding.startsWith("UTF-32")) return fromUtf32(bytes, encoding.endsWith("LE"));
      return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
      return "";
    }
  },
};

// What scripts/site/bundle.js supplies when it bundles the shell.

declare module "build:core" {
  /** Emscripten's half of the program. It leaves main() to be called. */
  export default function createCore(settings: Record<string, unknown>): Promise<unknown>;
}

declare module "*.woff2" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "build:files" {
  /** In the one-file edition every address is a data: address. */
  export const oneFile: boolean;
  export const wasm: { address: string; bytes: number };
  /** See first_part.ts. The one-file edition has none. */
  export const firstPart: typeof wasm | null;
  export const decks: Record<string, { address: string; integrity: string } | undefined>;
  /** The address of encodings_library.ts, which the one-file edition has run already. */
  export const encodings: string;
  /** The address of the licences or, in the one-file edition, their text. */
  export const licences: string;
}

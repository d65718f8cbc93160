// The files that come with the game.
import { decks, licences, oneFile } from "build:files";

/** For the whole file: a fetch that checks integrity shows no progress. */
const patience = 90_000;

/** The first of src/app/decks/shipped.hpp. */
const starterDeck = "anything.deck";
let starterBytes: Promise<Uint8Array> | undefined;

/** Starts the fetch that `shippedFile` is about to be asked for. */
export function fetchStarterDeckEarly(): void {
  if (starterBytes) return;
  starterBytes = fetchDeck(starterDeck);
  starterBytes.catch(() => (starterBytes = undefined));
}

/** The bytes of decks/NAME. Rejects rather than hand over another version's copy. */
export function shippedFile(name: string): Promise<Uint8Array> {
  return (name === starterDeck && starterBytes) || fetchDeck(name);
}

async function fetchDeck(name: string): Promise<Uint8Array> {
  const file = decks[name];
  if (!file) throw new Error(`no deck called ${name} comes with the game`);
  const options = { integrity: file.integrity, signal: AbortSignal.timeout(patience) };
  const response = await fetch(file.address, options).catch(() => null);
  if (!response?.ok) {
    throw new Error(`${name} could not be fetched. Check the connection and reload the page`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** Where to fetch what a link names. A shipped .deck is on the host under another extension. */
export function hostedAddress(url: URL): URL | string {
  const isNamed = (name: string): boolean =>
    name.endsWith(".deck") && new URL(`decks/${name}`, location.href).pathname === url.pathname;
  return Object.entries(decks).find(([name]) => isNamed(name))?.[1]?.address ?? url;
}

let licencesBlob: string | undefined;

/** Where a link to the licences should lead. Open it in a new tab. */
export function licencesAddress(): string {
  if (!oneFile) return licences;
  // Browsers refuse to follow a link to a data: address.
  licencesBlob ??= URL.createObjectURL(new Blob([licences], { type: "text/plain;charset=utf-8" }));
  return licencesBlob;
}

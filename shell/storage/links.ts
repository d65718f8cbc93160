// The services for decks in the address: `?deck=` names a file, and `#deck=` carries a deck.
import { FetchStatus, type DeckLink, type LinkServices, type Send } from "../bridge";
import { readyToDecode } from "../encodings";
import { hostedAddress } from "../shipped";
import { siteFolder, unlessBlocked } from "./surroundings";

const fragmentStart = "#deck=";
const patienceForAnswer = 30_000;
const patienceForMore = 15_000;
const mostGluedBytes = 96;

class Refusal extends Error {
  constructor(readonly status: FetchStatus) {
    super();
  }
}

async function collect(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  limit: number,
  onProgress?: () => void,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    onProgress?.();
    size += part.value.length;
    if (size > limit) {
      await reader.cancel();
      throw new Refusal(FetchStatus.TooLarge);
    }
    chunks.push(part.value);
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

async function pack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = Array.from(await collect(stream, Infinity), (byte) => String.fromCharCode(byte));
  return btoa(packed.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function inflate(binary: string, limit: number): Promise<Uint8Array> {
  let sent = 0;
  // A chunk is inflated whole, to as much as a thousand times its size, so chunks are small.
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      const piece = binary.slice(sent, (sent += 4096));
      if (piece) controller.enqueue(Uint8Array.from(piece, (letter) => letter.charCodeAt(0)));
      else controller.close();
    },
  });
  return collect(source.pipeThrough(new DecompressionStream("deflate")), limit);
}

/**
 * Letters may be glued to a link's end. A browser refuses them and doesn't say where they start,
 * so each end is tried, and the deck's own checksum tells the right one.
 */
async function unpack(packed: string, limit: number): Promise<Uint8Array> {
  const digits = packed
    .replace(/[^\w+/-].*/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  // One digit alone makes no byte.
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  for (let end = binary.length; end > Math.max(0, binary.length - mostGluedBytes); end--) {
    try {
      return await inflate(binary.slice(0, end), limit);
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
  }
  throw new Refusal(FetchStatus.Damaged);
}

function resolved(file: string): URL | undefined {
  try {
    const url = new URL(file, location.href);
    const onThisSite = url.protocol === location.protocol && url.origin === location.origin;
    return onThisSite && !url.username && !url.password ? url : undefined;
  } catch {
    return undefined;
  }
}

function meaningOf(httpStatus: number): FetchStatus {
  if (httpStatus === 404 || httpStatus === 410) return FetchStatus.Missing;
  const mayPass = httpStatus >= 500 || httpStatus === 408 || httpStatus === 429;
  return mayPass ? FetchStatus.ServerFault : FetchStatus.Refused;
}

/** Some hosts, such as Cloudflare Pages, answer for a file that they lack with their home page. */
function isStandInPage(url: URL, response: Response, bytes: Uint8Array): boolean {
  return (
    !/\.html?$/i.test(url.pathname) &&
    /^text\/html/i.test(response.headers.get("Content-Type") ?? "") &&
    /<(!doctype html|html)[\s>]/i.test(new TextDecoder().decode(bytes.subarray(0, 1024)))
  );
}

async function fetchBeside(file: string, limit: number): Promise<Uint8Array> {
  const url = resolved(file);
  if (!url) throw new Refusal(FetchStatus.OtherSite);
  const download = new AbortController();
  const { signal } = download;
  let timer: number | undefined;
  const giveUpAfter = (milliseconds: number, status: FetchStatus): void => {
    clearTimeout(timer);
    timer = setTimeout(() => download.abort(new Refusal(status)), milliseconds);
  };
  const awaitMore = (): void => giveUpAfter(patienceForMore, FetchStatus.Stalled);
  try {
    giveUpAfter(patienceForAnswer, FetchStatus.Unreachable);
    // This mode also refuses a redirect to another origin, before any request goes there.
    const response = await fetch(hostedAddress(url), {
      mode: "same-origin",
      cache: "no-cache",
      signal,
    });
    if (!response.ok || !response.body) throw new Refusal(meaningOf(response.status));
    if (Number(response.headers.get("Content-Length")) > limit) {
      throw new Refusal(FetchStatus.TooLarge);
    }
    awaitMore();
    const bytes = await collect(response.body, limit, awaitMore);
    if (isStandInPage(url, response, bytes)) throw new Refusal(FetchStatus.Missing);
    return bytes;
  } catch (error) {
    // Browsers differ in whether a body's reader is given the reason.
    signal.throwIfAborted();
    download.abort();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** A file's address, spelt one way however the link spells it. */
function plainSpelling(file: string): string {
  const url = file ? resolved(file) : undefined;
  if (!url) return file;
  const folder = siteFolder();
  const inFolder =
    url.pathname.startsWith(folder) && !/^\/|:/.test(url.pathname.slice(folder.length));
  const path = inFolder ? url.pathname.slice(folder.length) : url.origin + url.pathname;
  try {
    return decodeURI(path) + url.search;
  } catch {
    return path + url.search;
  }
}

/** The address of a file whose very name holds `%`, `#` or `?`. */
function escaped(name: string): string {
  // A percent sign is escaped twice, as plainSpelling undoes it once.
  return name.replaceAll("%", "%2525").replaceAll("#", "%23").replaceAll("?", "%3F");
}

/** `?deck=` is read as an address first, then as a file's name, then as the end of a sentence. */
function fileLink(): DeckLink {
  const names = [location.search, location.search.replaceAll("+", "%2B")].map(
    (query) => new URLSearchParams(query).get("deck")?.trim() ?? "",
  );
  const readings = [...names, ...names.map(escaped)];
  const unpunctuated = readings.map((file) => file.replace(/(\w)[.,;:!)\]>"'”’]+$/, "$1"));
  const [file = "", ...otherFiles] = new Set([...readings, ...unpunctuated].map(plainSpelling));
  return { file, packed: "", otherFiles, address: location.href.replace(/#.*/, "") };
}

/** A link that ends a sentence often takes its full stop or bracket along. */
function packedLink(): DeckLink {
  const packed = location.hash.slice(fragmentStart.length).replace(/[^\w+/-].*/, "");
  return { file: "", packed: packed || "=", otherFiles: [], address: "" };
}

function addressWithoutDeck(): URL {
  const url = new URL(location.href);
  for (const name of ["deck", "topic", "thing"]) {
    if (url.searchParams.has(name)) url.searchParams.delete(name);
  }
  if (url.hash.startsWith(fragmentStart)) url.hash = "";
  return url;
}

export function linkServices(send: Send): LinkServices {
  addEventListener("hashchange", () => {
    if (location.hash.startsWith(fragmentStart)) send("linkChanged");
  });
  return {
    deckLink: () => (location.hash.startsWith(fragmentStart) ? packedLink() : fileLink()),

    clearDeckLink: () => {
      const { href } = addressWithoutDeck();
      unlessBlocked(() => {
        if (href !== location.href) history.replaceState(history.state, "", href);
      });
    },

    fetchDeckLink: async ({ file, packed }, limit) => {
      try {
        const bytes = await (packed ? unpack(packed, limit) : fetchBeside(file, limit));
        return { status: FetchStatus.Ok, bytes: await readyToDecode(bytes) };
      } catch (error) {
        const status = error instanceof Refusal ? error.status : FetchStatus.Unreachable;
        return { status, bytes: new Uint8Array() };
      }
    },

    makeDeckLink: async (bytes) => {
      const url = addressWithoutDeck();
      url.hash = fragmentStart + (await pack(bytes));
      return url.href;
    },
  };
}

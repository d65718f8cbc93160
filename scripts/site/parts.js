// What both editions of the site are made from.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

import { padCatches } from "./catches.js";
import { gatherLicences } from "./licences.js";

/** @typedef {Map<string, Buffer>} Files Contents by path, with forward slashes. */
/** @typedef {{core: string, wasm: Buffer, firstPart: Buffer, html: string, web: Files}} Parts */

/**
 * `core` is the path of Emscripten's script, and `web` holds the files that keep their names.
 * @param {string} page The link to use: page or page_quick.
 * @returns {Parts}
 */
export function readParts(page) {
  const web = readWeb();
  web.set("licences.txt", Buffer.from(gatherLicences()));
  return {
    core: `build/web/${page}.js`,
    wasm: readWasm(page),
    firstPart: readFileSync(`build/web/${page}.first.wasm`),
    html: withStorageName(
      readFileSync("shell/index.html", "utf8"),
      process.env.TWENTY_STORAGE_NAME,
    ),
    web,
  };
}

/** The files of web/, and the decks that are built. */
export function readWeb() {
  const web = readFolder("web");
  for (const path of ["decks/anything.deck", "decks/anything.about"]) {
    web.set(path, readFileSync(`build/native/${path}`));
  }
  for (const [name, deck] of readFolder("decks/editions")) web.set(`decks/editions/${name}`, deck);
  return web;
}

/** @param {string} page */
export function readWasm(page) {
  return padCatches(readFileSync(`build/web/${page}.wasm`));
}

/** @param {string} html */
export function withStorageName(html, name = "") {
  if (!/^[\w./%-]*$/.test(name)) {
    throw new Error(`the storage name "${name}" may have only letters, digits and _ . / % -`);
  }
  return html.replace(/(?<=name="storage-name" content=")[^"]*/, name);
}

/** @param {string} folder @returns {Files} */
export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return new Map(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]),
  );
}

/** @param {string} folder @param {Files} files */
export function writeFolder(folder, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** @param {Files} files @param {string} path */
export function contentOf(files, path) {
  const content = files.get(path);
  if (!content) throw new Error(`${path} is missing`);
  return content;
}

/**
 * The `decks` of shell/build.d.ts.
 * @param {Files} web
 * @param {(path: string, content: Buffer) => string} addressOf
 */
export function listDecks(web, addressOf) {
  return Object.fromEntries(
    [...web]
      .filter(([path]) => path.startsWith("decks/"))
      .map(([path, content]) => [
        path.slice("decks/".length),
        { address: addressOf(path, content), integrity: integrityOf(content) },
      ]),
  );
}

/** @param {Buffer | string} content */
export function integrityOf(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/** @param {Buffer | string} content */
export function shortHash(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}

/**
 * Fills the markers of shell/index.html.
 * @param {string} html
 * @param {{policy: string[], head: string[], script: string}} fillings
 */
export function fillPage(html, { policy, head, script }) {
  const rules = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", ...policy];
  const meta = `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}">`;
  const fillings = new Map([
    ["<!-- head -->", [meta, ...head].join("\n")],
    ["<!-- script -->", script],
  ]);
  for (const marker of fillings.keys()) {
    if (!html.includes(marker)) throw new Error(`shell/index.html lacks ${marker}`);
  }
  return html.replace(/<!-- \w+ -->/g, (marker) => fillings.get(marker) ?? marker);
}

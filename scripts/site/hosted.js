// The site as a static host serves it.
import { bundleEncodings, bundleScript, bundleStyle, bundleWorker } from "./bundle.js";
import { drawIcons } from "./icons.js";
import { contentOf, fillPage, integrityOf, listDecks, shortHash } from "./parts.js";

/** @typedef {import("./parts.js").Files} Files */

const policy = [
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "img", "connect", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
];

/**
 * IIS serves only extensions that it knows, so a .deck or .about goes under one of those.
 * @param {string} path
 */
function servedPath(path) {
  return path.replace(/\.(deck|about)$/, "$&.txt");
}

/**
 * Decks keep their names, so their version goes in the query.
 * @param {string} path @param {Buffer} content
 */
function addressOf(path, content) {
  return path.startsWith("decks/") ? `${servedPath(path)}?v=${shortHash(content)}` : path;
}

/**
 * An earlier edition of the starter deck is fetched only by a player who has a copy of it.
 * @param {string} path
 */
function isNeededOffline(path) {
  const files = ["icon.svg", "icon-192.png", "licences.txt", "manifest.json"];
  return /^(assets|decks)\/[^/]+$/.test(path) || files.includes(path);
}

/** @param {Files} files @param {string} extension @param {Buffer} content */
function addAsset(files, extension, content, name = "page") {
  const path = `assets/${name}-${shortHash(content)}.${extension}`;
  files.set(path, content);
  return path;
}

/** @param {import("./parts.js").Parts} parts @returns {Promise<Files>} */
export async function makeHostedSite({ core, wasm, firstPart, html, web }) {
  const files = new Map([...web, ...drawIcons(contentOf(web, "icon.svg"))]);
  const wasmPath = addAsset(files, "wasm", wasm);
  const firstPath = addAsset(files, "wasm", firstPart, "start");
  const script = await bundleScript(core, {
    oneFile: false,
    wasm: { address: wasmPath, bytes: wasm.length },
    firstPart: { address: firstPath, bytes: firstPart.length },
    decks: listDecks(web, addressOf),
    encodings: addAsset(files, "js", await bundleEncodings(), "encodings"),
    licences: "licences.txt",
  });
  // Without a byte-order mark, it would be read in whatever encoding the host names.
  const scriptPath = addAsset(files, "js", Buffer.concat([Buffer.from("\uFEFF"), script]));
  const stylePath = addAsset(files, "css", await bundleStyle());

  const precached = [...files]
    .filter(([path]) => isNeededOffline(path) && path !== firstPath)
    .map(([path, data]) => ({ address: addressOf(path, data), integrity: integrityOf(data) }));
  const head = [
    `<link rel="stylesheet" href="${stylePath}">`,
    `<link rel="preload" href="${firstPath}" as="fetch">`,
    `<link rel="manifest" href="manifest.json">`,
    `<link rel="icon" href="icon.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="icon-192.png">`,
  ];
  const version = shortHash(JSON.stringify([html, policy, head, precached]));
  const page = fillPage(html, {
    policy,
    head: [`<meta name="version" content="${version}">`, ...head],
    script: `<script defer src="${scriptPath}"></script>`,
  });
  files.set("index.html", Buffer.from(page));
  files.set(
    "service-worker.js",
    await bundleWorker({ version, files: precached, firstPart: firstPath, wasm: wasmPath }),
  );
  return new Map([...files].map(([path, content]) => [servedPath(path), content]));
}

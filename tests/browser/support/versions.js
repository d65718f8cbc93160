// Makes later versions of the built site, with the site's own build code.
import { existsSync, readFileSync } from "node:fs";

import { padCatches } from "../../../scripts/site/catches.js";
import { makeHostedSite } from "../../../scripts/site/hosted.js";
import { readFolder, readParts } from "../../../scripts/site/parts.js";
import { site } from "./fixtures.js";

/** The link that build/site was made from. */
function builtPage() {
  const [, wasm] = [...readFolder(site)].find(([path]) => path.endsWith(".wasm"));
  return ["page", "page_quick"].find((page) => {
    const path = `build/web/${page}.wasm`;
    return existsSync(path) && padCatches(readFileSync(path)).equals(wasm);
  });
}

/**
 * The files of a version that differs in its page, script, wasm and name list. Its page has `name` as
 * its data-version, and that is the first name that it guesses.
 */
export function makeVersion(name) {
  const parts = readParts(builtPage());
  const customSection = Buffer.from([0, name.length + 1, name.length, ...Buffer.from(name)]);
  parts.wasm = Buffer.concat([parts.wasm, customSection]);
  parts.html = parts.html.replace("<html", `<html data-version="${name}"`);
  parts.web.set("decks/names.txt", Buffer.from(`${name}\nAda\nZoe\n`));
  return makeHostedSite(parts);
}

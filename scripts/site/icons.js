// Draws the PNG icons that installing needs.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { PNG } from "pngjs";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/** Flat colours compress best unfiltered. @param {string} svg @param {number} value */
function drawPng(svg, value) {
  const drawn = new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return PNG.sync.write(PNG.sync.read(Buffer.from(drawn)), { filterType: 0, deflateStrategy: 0 });
}

/** @param {Buffer} svg @returns {import("./parts.js").Files} */
export function drawIcons(svg) {
  // Phones cut an icon to a shape of their own, so these have square corners.
  const square = svg.toString().replace(/(<rect [^>]*?) rx="\d+"/, "$1");
  return new Map([192, 512].map((width) => [`icon-${width}.png`, drawPng(square, width)]));
}

// Draws the PNG icons that installing needs.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { Resvg, initWasm } from "@resvg/resvg-wasm";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);

/** @param {Buffer} svg @returns {import("./parts.js").Files} */
export function drawIcons(svg) {
  // Phones cut an icon to a shape of their own, so these have square corners.
  const square = svg.toString().replace(/(<rect [^>]*?) rx="\d+"/, "$1");
  return new Map(
    [192, 512].map((value) => [
      `icon-${value}.png`,
      Buffer.from(new Resvg(square, { fitTo: { mode: "width", value } }).render().asPng()),
    ]),
  );
}

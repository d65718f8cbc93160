// The site as one HTML file, to open from a disk.
import { bundleEncodings, bundleScript, bundleStyle } from "./bundle.js";
import { contentOf, fillPage, integrityOf, listDecks } from "./parts.js";

/** @param {string} type @param {Buffer} content */
function dataAddress(type, content) {
  return `data:${type};base64,${content.toString("base64")}`;
}

/** @param {import("./parts.js").Parts} parts */
export async function makeOneFile({ core, wasm, html, web }) {
  const main = await bundleScript(core, {
    oneFile: true,
    wasm: { address: dataAddress("application/wasm", wasm), bytes: wasm.length },
    firstPart: null,
    decks: listDecks(web, (_path, content) => dataAddress("text/plain", content)),
    encodings: "",
    licences: contentOf(web, "licences.txt").toString(),
  });
  const script = Buffer.concat([await bundleEncodings(), main]);
  const style = await bundleStyle();
  return fillPage(html, {
    policy: [
      `script-src '${integrityOf(script)}' 'wasm-unsafe-eval'`,
      `style-src '${integrityOf(style)}'`,
      ...["img", "connect"].map((kind) => `${kind}-src data:`),
    ],
    head: [
      `<style>${style}</style>`,
      `<link rel="icon" href="${dataAddress("image/svg+xml", contentOf(web, "icon.svg"))}">`,
    ],
    script: `<script>${script}</script>`,
  });
}

// Takes from a font the variant glyphs, such as small figures and fractions, that no text here uses.
import subsetFont from "subset-font";

const options = {
  targetFormat: /** @type {const} */ ("woff2"),
  // What a browser applies to all text unasked.
  keepFeatures: ["ccmp", "locl", "liga", "clig", "calt", "rlig", "kern", "mark", "mkmk"],
};

/** Keeps every character. @param {Buffer} woff2 */
export function trimFont(woff2) {
  const everyCharacter = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  return subsetFont(woff2, everyCharacter.join(""), options);
}

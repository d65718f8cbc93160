// Keeps WebAssembly's exceptions working in Safari 26.0.
//
// Its interpreter takes an exception from an indirect call to have come from the next instruction.
// So a `try` misses one from its own last call (WebKit bug 299629), and catches one from a call just
// before it. A `nop` after each such call is enough.
import { Reader, codeSection, encoded, sectionsOf, withSize } from "./wasm_bytes.js";

const nop = 0x01;
const callIndirect = 0x11;
/** try, catch, delegate and catch_all. */
const edgesOfTry = [0x06, 0x07, 0x18, 0x19];

/** @param {Buffer} body */
function padFunction(body) {
  const reader = new Reader(body);
  reader.skipNumbers(2 * reader.number()); // its locals
  const parts = [];
  let copied = 0;
  for (let last = nop; !reader.done;) {
    const start = reader.at;
    const opcode = reader.instruction();
    if (edgesOfTry.includes(opcode) && last === callIndirect) {
      parts.push(body.subarray(copied, start), Buffer.of(nop));
      copied = start;
    }
    last = opcode;
  }
  return withSize([...parts, body.subarray(copied)]);
}

/**
 * The same module, with no indirect call just before either edge of a `try`. Throws on an
 * instruction that it doesn't know.
 * @param {Buffer} wasm
 */
export function padCatches(wasm) {
  const parts = [wasm.subarray(0, 8)];
  for (const { id, section } of sectionsOf(wasm)) {
    const content = id === codeSection ? [encoded(section.number())] : [section.bytes];
    while (id === codeSection && !section.done) content.push(padFunction(section.sized()));
    parts.push(Buffer.of(id), withSize(content));
  }
  return Buffer.concat(parts);
}

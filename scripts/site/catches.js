// Keeps WebAssembly's exceptions working in Safari 26.0.
//
// Its interpreter takes an exception from an indirect call to have come from the next instruction.
// So a `try` misses one from its own last call (WebKit bug 299629), and catches one from a call just
// before it. A `nop` after each such call is enough.
import { Reader, bodiesOf, withBodies } from "./wasm_bytes.js";

const nop = 0x01;
const callIndirect = 0x11;
/** try, catch, delegate and catch_all. */
const edgesOfTry = [0x06, 0x07, 0x18, 0x19];

/** @param {Buffer} body */
function padFunction(body) {
  const reader = new Reader(body).skipLocals();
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
  return Buffer.concat([...parts, body.subarray(copied)]);
}

/**
 * The same module, with no indirect call just before either edge of a `try`. Throws on an
 * instruction that it doesn't know.
 * @param {Buffer} wasm
 */
export function padCatches(wasm) {
  return withBodies(wasm, bodiesOf(wasm).map(padFunction));
}

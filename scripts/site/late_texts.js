// Leaves out of the first part the long texts that none of its code refers to, such as words/.
import { isUtf8 } from "node:buffer";

import { Reader, bodiesOf, sectionOf, withSize } from "./wasm_bytes.js";

const [customSection, dataSection] = [0, 11];
const [firstLoad, lastStore, constant] = [0x28, 0x3e, 0x41];

const shortestText = 4096;
// The optimiser may refer to a text by its first few letters, and the linker may let a short
// string share its last few.
const edge = 256;

/** Every number that the code could take for an address. @param {Buffer} wasm */
function addressesIn(wasm) {
  const addresses = new Set();
  for (const body of bodiesOf(wasm)) {
    for (const reader = new Reader(body).skipLocals(); !reader.done;) {
      const operands = new Reader(body.subarray(reader.at + 1));
      const opcode = reader.instruction();
      const hasOffset = firstLoad <= opcode && opcode <= lastStore;
      if (hasOffset) operands.skipNumbers(1);
      if (hasOffset || opcode === constant) addresses.add(operands.number());
    }
  }
  return addresses;
}

/** Yields each long text's address, and its bytes within `data`. @param {Reader} data */
function* textsIn(data) {
  for (let segments = data.number(); segments > 0; segments--) {
    // Its kind, and then its address as a constant expression.
    data.skipNumbers(2);
    const address = data.number();
    data.skipNumbers(1);
    const segment = data.sized();
    for (let start = 0, end; start < segment.length; start = end + 1) {
      end = segment.indexOf(0, start);
      if (end < 0) end = segment.length;
      const bytes = segment.subarray(start, end);
      if (bytes.length >= shortestText && isUtf8(bytes)) yield { start: address + start, bytes };
    }
  }
}

/**
 * `first`, with those texts blanked. Its section "late" lists where, for shell/first_part.ts.
 * @param {Buffer} first @param {Buffer} whole
 */
export function withoutLateTexts(first, whole) {
  const blanked = Buffer.from(first);
  const data = sectionOf(blanked, dataSection);
  const [usedNow, usedEver] = [[...addressesIn(first)], addressesIn(whole)];
  const ranges = [];
  for (const { start, bytes } of textsIn(data)) {
    const isUsedNow = usedNow.some((address) => start <= address && address < start + edge);
    const isInTable = data.bytes.includes(Buffer.from(Uint32Array.of(start).buffer));
    if (isUsedNow || isInTable || !usedEver.has(start)) continue;
    bytes.fill(0, 0, bytes.length - edge);
    ranges.push(start, start + bytes.length);
  }
  const late = [withSize([Buffer.from("late")]), Buffer.from(Uint32Array.from(ranges).buffer)];
  return Buffer.concat([blanked, Buffer.of(customSection), withSize(late)]);
}

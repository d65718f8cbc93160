// Reads and writes as much of WebAssembly's binary format as the build's own passes need.

const codeSection = 10;

/** Ranges of opcodes, each with how many LEB128 numbers follow it. */
const numbersAfter = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x06, 0x09, 1], // try, catch, throw, rethrow
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x18, 0x18, 1], // delegate
  [0x19, 0x1b, 0], // catch_all, drop, select
  [0x20, 0x26, 1], // locals, globals and tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory.size, memory.grow and integer constants
  [0x45, 0xc4, 0], // arithmetic
];
/** The same for each instruction that starts with 0xfc, up to memory.fill. */
const numbersAfterPrefix = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at >= this.bytes.length;
  }

  number() {
    let value = 0;
    for (let unit = 1; ; unit *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * unit;
      if (byte < 128) return value;
    }
  }

  /** @param {number} count */
  skipNumbers(count) {
    for (let left = count; left > 0; left--) this.number();
  }

  /** For the start of a function's body. */
  skipLocals() {
    this.skipNumbers(2 * this.number());
    return this;
  }

  /** Bytes that follow their own count. */
  sized() {
    const size = this.number();
    return this.bytes.subarray(this.at, (this.at += size));
  }

  /** Passes over one instruction, and gives its opcode. */
  instruction() {
    const opcode = this.bytes[this.at++];
    if (opcode === 0x43 || opcode === 0x44) {
      this.at += opcode === 0x43 ? 4 : 8; // f32.const, f64.const
    } else if (opcode === 0x0e) {
      this.skipNumbers(this.number() + 1); // br_table
    } else {
      const count =
        opcode === 0xfc
          ? numbersAfterPrefix[this.number()]
          : numbersAfter.find(([first, last]) => first <= opcode && opcode <= last)?.[2];
      if (count === undefined) throw new Error(`unknown wasm opcode 0x${opcode.toString(16)}`);
      this.skipNumbers(count);
    }
    return opcode;
  }
}

/** @param {number} value */
export function encoded(value) {
  const bytes = [];
  let left = value;
  for (; left >= 128; left >>>= 7) bytes.push((left & 127) | 128);
  return Buffer.from([...bytes, left]);
}

/** @param {Buffer[]} parts */
export function withSize(parts) {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([encoded(bytes.length), bytes]);
}

/** Yields each section's id, and a reader of its content. @param {Buffer} wasm */
function* sectionsOf(wasm) {
  for (const reader = new Reader(wasm.subarray(8)); !reader.done;) {
    yield { id: reader.number(), section: new Reader(reader.sized()) };
  }
}

/**
 * The module, with new content for the sections whose ids `changes` has.
 * @param {Buffer} wasm @param {Record<number, (section: Reader) => Buffer[]>} changes
 */
export function rewritten(wasm, changes) {
  const sections = [...sectionsOf(wasm)].flatMap(({ id, section }) => [
    Buffer.of(id),
    withSize(changes[id]?.(section) ?? [section.bytes]),
  ]);
  return Buffer.concat([wasm.subarray(0, 8), ...sections]);
}

/** @param {Buffer} wasm @param {number} wanted */
export function sectionOf(wasm, wanted) {
  const found = [...sectionsOf(wasm)].find(({ id }) => id === wanted);
  if (!found) throw new Error(`the module has no section ${wanted}`);
  return found.section;
}

/** The functions that the module defines, in order. @param {Buffer} wasm */
export function bodiesOf(wasm) {
  const code = sectionOf(wasm, codeSection);
  return Array.from({ length: code.number() }, () => code.sized());
}

/** @param {Buffer} wasm @param {Buffer[]} bodies */
export function withBodies(wasm, bodies) {
  const code = [encoded(bodies.length), ...bodies.map((body) => withSize([body]))];
  return rewritten(wasm, { [codeSection]: () => code });
}

/** @param {Buffer} wasm @param {WebAssembly.ImportExportKind} wanted */
export function countImports(wasm, wanted) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  return imports.filter(({ kind }) => kind === wanted).length;
}

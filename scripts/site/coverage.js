// Finds which stretches of a WebAssembly module's code a run reaches.
import { Reader, bodiesOf, countImports, encoded, rewritten, sectionOf } from "./wasm_bytes.js";
import { withBodies, withSize } from "./wasm_bytes.js";

/**
 * From `start` to the end of its block, `end`, code that can be entered only at its start.
 * @typedef {{start: number, end: number, handles: boolean, number: number}} Stretch
 */

const [globalSection, exportSection] = [6, 7];
const [i32, i32Const, i32Or, globalGet, globalSet] = [0x7f, 0x41, 0x72, 0x23, 0x24];
const [block, loop, if_, else_, try_, catch_] = [0x02, 0x03, 0x04, 0x05, 0x06, 0x07];
const [end, branchIf, delegate, catchAll] = [0x0b, 0x0d, 0x18, 0x19];
const [mutable, globalExport] = [1, 3];
/** As many as a one-number constant can name without being negative. */
const bitsPerGlobal = 27;

/** In order of their starts, so the first is the whole function. @param {Buffer} body */
function findStretches(body) {
  const reader = new Reader(body).skipLocals();
  /** @type {Stretch[]} */
  const all = [];
  /** Those of each open block. @type {Stretch[][]} */
  const open = [[]];
  const begin = (handles = false) => {
    all.push({ start: reader.at, end: 0, handles, number: 0 });
    open[open.length - 1].push(all[all.length - 1]);
  };
  for (begin(); !reader.done;) {
    const { at } = reader;
    const opcode = reader.instruction();
    const handles = opcode === catch_ || opcode === catchAll;
    const turns = handles || opcode === else_;
    const closes = opcode === end || opcode === delegate;
    if (turns || closes) for (const stretch of open.pop() ?? []) stretch.end = at;
    if (turns || [block, loop, if_, try_].includes(opcode)) open.push([]);
    if (!reader.done && (turns || closes || opcode === if_ || opcode === branchIf)) begin(handles);
  }
  return all;
}

/** @param {Reader} section @param {Buffer[]} entries */
function withMore(section, entries) {
  const count = section.number();
  return [encoded(count + entries.length), section.bytes.subarray(section.at), ...entries];
}

/** A constant's top bit is its sign, so it is given all four bytes. @param {number} value */
const constant = (value) =>
  Buffer.of(i32Const, ...[0, 7, 14].map((shift) => (value >> shift) | 128), value >> 21);

export class Coverage {
  /** One bit for each stretch. @type {number[]} */
  #reached = [];

  /** @param {Buffer} wasm @param {(stretch: Stretch, index: number) => boolean} matters */
  constructor(wasm, matters) {
    this.wasm = wasm;
    this.bodies = bodiesOf(wasm);
    /** Of each function. */
    this.stretches = this.bodies.map((body) => findStretches(body).filter(matters));
    const all = this.stretches.flat();
    for (const [number, stretch] of all.entries()) stretch.number = number;
    this.#reached = Array(Math.ceil(all.length / bitsPerGlobal)).fill(0);
  }

  /** The module, with each stretch setting its bit in a global that is exported as "reached N". */
  noting() {
    const first = countImports(this.wasm, "global") + sectionOf(this.wasm, globalSection).number();
    const bodies = this.bodies.map((body, index) => {
      let copied = 0;
      const parts = this.stretches[index].flatMap(({ start, number }) => {
        const global = encoded(first + Math.floor(number / bitsPerGlobal));
        const note = [Buffer.of(globalGet), global, constant(1 << (number % bitsPerGlobal))];
        return [
          body.subarray(copied, (copied = start)),
          ...note,
          Buffer.of(i32Or, globalSet),
          global,
        ];
      });
      return Buffer.concat([...parts, body.subarray(copied)]);
    });
    const globals = this.#reached.map(() => Buffer.of(i32, mutable, i32Const, 0, end));
    const exports = this.#reached.map((_, index) => {
      const name = withSize([Buffer.from(`reached ${index}`)]);
      return Buffer.concat([name, Buffer.of(globalExport), encoded(first + index)]);
    });
    return rewritten(withBodies(this.wasm, bodies), {
      [globalSection]: (section) => withMore(section, globals),
      [exportSection]: (section) => withMore(section, exports),
    });
  }

  /** Adds what an instance of `noting` has reached. @param {WebAssembly.Instance} instance */
  add({ exports }) {
    for (const index of this.#reached.keys()) {
      this.#reached[index] |= /** @type {WebAssembly.Global} */ (exports[`reached ${index}`]).value;
    }
  }

  /** @param {Stretch} stretch */
  reached({ number }) {
    return (
      ((this.#reached[Math.floor(number / bitsPerGlobal)] >> (number % bitsPerGlobal)) & 1) === 1
    );
  }
}

// Usage: node scripts/site/order_functions.js FILE.wasm
// Names each function of a module that has no names by its place in an order that gzips well.
import { readFileSync, writeFileSync } from "node:fs";

import { Reader, codeSection, encoded, sectionsOf, withSize } from "./wasm_bytes.js";

const call = 0x10;
/** A function's index takes one byte in a call if it is below this. */
const shortIndices = 128;
const pieceBytes = 6;
/** Somewhat less than gzip looks back. */
const windowBytes = 24_000;
/** A piece that more functions have is always in the window anyway. */
const mostUsers = 200;

/** @param {Buffer} wasm */
function bodiesOf(wasm) {
  const code = [...sectionsOf(wasm)].find(({ id }) => id === codeSection)?.section;
  if (!code) throw new Error("the module has no code");
  return Array.from({ length: code.number() }, () => code.sized());
}

/** @param {Buffer[]} bodies @param {number} imported */
function mostCalled(bodies, imported) {
  const calls = new Uint32Array(imported + bodies.length);
  for (const body of bodies) {
    const reader = new Reader(body);
    reader.skipNumbers(2 * reader.number()); // its locals
    while (!reader.done) {
      const start = reader.at;
      if (reader.instruction() === call) calls[new Reader(body.subarray(start + 1)).number()]++;
    }
  }
  return [...bodies.keys()]
    .sort((a, b) => calls[imported + b] - calls[imported + a])
    .slice(0, Math.max(shortIndices - imported, 0));
}

/** @typedef {{users: number[], inWindow: number}} Piece A run of bytes, and who has it. */

/** Each function's distinct pieces. @param {Buffer[]} bodies */
function piecesOf(bodies) {
  /** @type {Map<number, Piece>} */
  const all = new Map();
  return bodies.map((body, index) => {
    const own = [];
    for (let at = 0; at + pieceBytes <= body.length; at++) {
      const bytes = body.readUIntLE(at, pieceBytes);
      const piece = all.get(bytes) ?? { users: [], inWindow: 0 };
      if (piece.users.at(-1) === index) continue;
      piece.users.push(index);
      all.set(bytes, piece);
      own.push(piece);
    }
    return own;
  });
}

/**
 * After `first`, always takes the function that has most in common with those just before it.
 * @param {Buffer[]} bodies @param {number[]} first
 */
function orderByLikeness(bodies, first) {
  const pieces = piecesOf(bodies);
  const shared = new Float64Array(bodies.length);
  /** @param {number} index @param {1 | -1} step */
  const moveWindow = (index, step) => {
    for (const piece of pieces[index]) {
      const wasIn = piece.inWindow > 0;
      piece.inWindow += step;
      if (wasIn === piece.inWindow > 0 || piece.users.length > mostUsers) continue;
      for (const user of piece.users) shared[user] += step / Math.sqrt(piece.users.length);
    }
  };
  /** @param {number} index */
  const likeness = (index) => shared[index] / (pieces[index].length + 20);

  const order = [];
  const left = new Set(bodies.keys());
  for (let oldest = 0, bytes = 0; left.size > 0;) {
    /** @type {number} */
    const next =
      first[order.length] ?? [...left].reduce((a, b) => (likeness(b) > likeness(a) ? b : a));
    left.delete(next);
    order.push(next);
    moveWindow(next, 1);
    for (bytes += bodies[next].length; bytes > windowBytes && order[oldest] !== next; oldest++) {
      moveWindow(order[oldest], -1);
      bytes -= bodies[order[oldest]].length;
    }
  }
  return order;
}

/** @param {number[]} order @param {number} imported */
function nameSection(order, imported) {
  const names = order
    .map((index, place) => ({ index, name: `f${String(place).padStart(7, "0")}` }))
    .sort((a, b) => a.index - b.index)
    .flatMap(({ index, name }) => [encoded(imported + index), withSize([Buffer.from(name)])]);
  const ofFunctions = [Buffer.of(1), withSize([encoded(order.length), ...names])];
  return [Buffer.of(0), withSize([withSize([Buffer.from("name")]), ...ofFunctions])];
}

const wasm = readFileSync(process.argv[2]);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
const imported = imports.filter(({ kind }) => kind === "function").length;
const bodies = bodiesOf(wasm);
const order = orderByLikeness(bodies, mostCalled(bodies, imported));
writeFileSync(process.argv[2], Buffer.concat([wasm, ...nameSection(order, imported)]));

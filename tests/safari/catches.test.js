// The protection against Safari 26.0's wrong catches, a fault that WebKitGTK 2.50 shares.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { padCatches } from "../../scripts/site/catches.js";
import { readFolder } from "../../scripts/site/parts.js";
import { skip, startWebKit } from "./webkit.js";

const sized = (...bytes) => [bytes.length, ...bytes];

const nop = 0x01;
/** An indirect call that throws. */
const call = [0x41, 0, 0x11, 0, 0];
const tryAndCatchAll = (...code) => [0x06, 0x40, ...code, 0x19, 0x0b];

/** A module whose export `f` runs `code`. */
function moduleOf(...code) {
  const callee = sized(0, 0x08, 0, 0x0b);
  const sections = [
    [1, 1, 0x60, 0, 0], // types
    [3, 2, 0, 0], // functions
    [4, 1, 0x70, 0, 1], // tables
    [13, 1, 0, 0], // tags
    [7, 1, ...sized(...Buffer.from("f")), 0, 1], // exports
    [9, 1, 0, 0x41, 0, 0x0b, 1, 0], // elements
    [10, 2, ...callee, ...sized(0, ...code, 0x0b)], // code
  ];
  const bytes = sections.flatMap(([id, ...content]) => [id, ...sized(...content)]);
  return Buffer.from([...Buffer.from("\0asm"), 1, 0, 0, 0, ...bytes]);
}

const catching = (...more) => moduleOf(...tryAndCatchAll(...call, ...more));
const throwing = (...more) => moduleOf(...call, ...more, ...tryAndCatchAll(nop));

test("an indirect call at either edge of a `try` gains a nop, and no other does", () => {
  assert.deepEqual(padCatches(catching()), catching(nop));
  assert.deepEqual(padCatches(throwing()), throwing(nop));
  // The constant's bytes look like such a call and a catch.
  const lookalike = catching(0x43, 0x11, 0, 0, 0x19, 0x1a);
  assert.deepEqual(padCatches(lookalike), lookalike);
  assert.throws(() => padCatches(catching(0xfd)), /unknown wasm opcode 0xfd/);
});

test("the site's wasm has no such call left", () => {
  const files = readFolder(resolve(import.meta.dirname, "../../build/site"));
  const modules = [...files].filter(([path]) => path.endsWith(".wasm"));
  assert.equal(modules.length, 2);
  for (const [path, wasm] of modules) assert.ok(padCatches(wasm).equals(wasm), path);
});

test("with the nop, Safari's engine catches just what it should", { skip }, async (t) => {
  const browser = await startWebKit(t);
  const outcomeOf = (wasm) =>
    browser.run(
      async (bytes) => {
        const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes));
        try {
          instance.exports.f();
          return "caught";
        } catch {
          return "thrown";
        }
      },
      [...wasm],
    );
  for (const [right, wasm] of Object.entries({ caught: catching(), thrown: throwing() })) {
    t.diagnostic(`without it, an exception that should be ${right} is ${await outcomeOf(wasm)}`);
    assert.equal(await outcomeOf(padCatches(wasm)), right);
  }
});

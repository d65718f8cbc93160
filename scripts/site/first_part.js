// Usage: node scripts/site/first_part.js page|page_quick
// Makes build/web/PAGE.first.wasm, with which a first visit starts: the same module, with a trap in
// place of the code that a few trial rounds didn't reach. shell/first_part.ts says what follows one.
import { writeFileSync } from "node:fs";

import { Coverage } from "./coverage.js";
import { withoutLateTexts } from "./late_texts.js";
import { readWasm, readWeb } from "./parts.js";
import { playTrialRounds } from "./trial.js";
import { Reader, countImports, withBodies } from "./wasm_bytes.js";

const [unreachable, end, call] = [0x00, 0x0b, 0x10];
const trappedFunction = Buffer.of(0, unreachable, end);

// Other rounds than the trial's take small turns that it didn't, so short code stays. In bytes:
const longestBranchKept = 100;
const longestHelperKept = 100;

/** @param {import("./coverage.js").Stretch} stretch @param {number} index */
function mayGo({ start, end, handles }, index) {
  return index === 0 || handles || end - start > longestBranchKept;
}

/** @param {Coverage} coverage @param {number} index */
function withTraps(coverage, index) {
  const body = coverage.bodies[index];
  const parts = [];
  let copied = 0;
  for (const stretch of coverage.stretches[index].slice(1)) {
    if (stretch.start < copied || coverage.reached(stretch)) continue;
    parts.push(body.subarray(copied, stretch.start), Buffer.of(unreachable));
    copied = stretch.end;
  }
  return Buffer.concat([...parts, body.subarray(copied)]);
}

/** @param {Buffer} body */
function* calleesOf(body) {
  for (const reader = new Reader(body).skipLocals(); !reader.done;) {
    const start = reader.at;
    if (reader.instruction() === call) yield new Reader(body.subarray(start + 1)).number();
  }
}

/** @param {Coverage} coverage */
function firstPart(coverage) {
  const { wasm, bodies, stretches } = coverage;
  const imported = countImports(wasm, "function");
  const called = [...bodies.keys()].filter((index) => coverage.reached(stretches[index][0]));
  const kept = new Map(called.map((index) => [index, withTraps(coverage, index)]));
  for (const body of kept.values()) {
    for (const callee of calleesOf(body)) {
      const index = callee - imported;
      const isHelper = bodies[index]?.length <= longestHelperKept;
      if (isHelper && !kept.has(index)) kept.set(index, withTraps(coverage, index));
    }
  }
  return withBodies(
    wasm,
    bodies.map((_, index) => kept.get(index) ?? trappedFunction),
  );
}

/** @param {string} page */
async function makeFirstPart(page) {
  const coverage = new Coverage(readWasm(page), mayGo);
  const noting = await WebAssembly.compile(coverage.noting());
  try {
    for await (const instance of playTrialRounds(`build/web/${page}.js`, noting, readWeb())) {
      coverage.add(instance);
    }
  } catch (error) {
    console.warn("warning: a trial round failed, so a first visit will be slow to start.", error);
    return coverage.wasm;
  }
  return withoutLateTexts(firstPart(coverage), coverage.wasm);
}

const page = process.argv[2];
writeFileSync(`build/web/${page}.first.wasm`, await makeFirstPart(page));

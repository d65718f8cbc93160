// Usage: node tools/bench/run.js [GROUP...]
// Run it through scripts/bench, which builds what it measures.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";

import { measureAsking } from "./asking.js";
import { measureFiles } from "./files.js";
import { measureLists } from "./lists.js";
import { measureMerge } from "./merge.js";
import { measurePlay } from "./play.js";
import { printHeading } from "./report.js";
import { measureSmart } from "./smart.js";
import { measureStart } from "./start.js";
import { measureTree } from "./tree.js";
import { makeTree } from "./trees.js";

/**
 * Q:/A: files of about 20,000, 200,000 and 2,000,000 nodes, and a folder to work in.
 * @typedef {{animals: string, large: string, largest: string, scratch: string}} Inputs
 */

/** @type {Record<string, (inputs: Inputs) => Promise<void>>} */
const groups = {
  start: measureStart,
  play: measurePlay,
  files: measureFiles,
  lists: measureLists,
  merge: measureMerge,
  smart: measureSmart,
  asking: measureAsking,
  tree: measureTree,
};

/** @param {string} scratch @returns {Inputs} */
function makeInputs(scratch) {
  /** @param {string} name @param {number} questions */
  const write = (name, questions) => {
    writeFileSync(join(scratch, name), makeTree(questions));
    return join(scratch, name);
  };
  let animals = "../shared/data/files/animals.txt";
  if (!existsSync(animals)) {
    console.log(`${animals} is absent, so a generated tree of its size stands in for it.\n`);
    animals = write("animals.txt", 9941);
  }
  return {
    animals,
    large: write("large.txt", 99_999),
    largest: write("largest.txt", 999_999),
    scratch,
  };
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
if (!chosen.every((name) => Object.hasOwn(groups, name))) {
  console.error(`The groups are: ${Object.keys(groups).join(" ")}`);
  process.exit(2);
}
const scratch = mkdtempSync(join(tmpdir(), "twenty-bench-"));
try {
  const inputs = makeInputs(scratch);
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}\n`);
  printHeading();
  for (const name of chosen) await groups[name](inputs);
} finally {
  rmSync(scratch, { recursive: true });
}

// How well and how quickly a typed question finds the deck's, in WebAssembly.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

import { figure, printRow, printShare } from "./report.js";

const pairs = "../shared/data/people/pairs.tsv";

export async function measureAsking() {
  if (!existsSync(pairs)) {
    console.error(`${pairs} is absent, so typed questions are not measured.`);
    return;
  }
  const files = ["build/native/decks/anything.deck", pairs, "tools/bench/more_pairs.tsv"];
  const command = ["build/web/bench_asking.cjs", ...files];
  const lines = execFileSync(process.execPath, command, { encoding: "utf8" }).trim().split("\n");
  const [people, more] = lines.map((line) => JSON.parse(line));
  for (const [measure, { offered, pairs: all, first }] of [
    ["People's wording finds its question among three offers", people],
    ["The same for more_pairs.tsv", more],
  ]) {
    printShare(measure, [offered, all], `; ${first} come first`);
  }
  printRow("Offers after a typed letter", {
    value: people.slowMs,
    unit: " ms",
    from: `the 99th percentile; median ${figure(people.medianMs)} ms; ${figure(people.buildMs)} ms to index the deck, once`,
  });
}

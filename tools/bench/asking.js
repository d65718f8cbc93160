// How well and how quickly the game answers questions that people wrote, in WebAssembly.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

import { figure, printRow, printShare } from "./report.js";

const questions = "../shared/data/asking/questions.tsv";

export async function measureAsking() {
  if (!existsSync(questions)) {
    console.error(`${questions} is absent, so typed questions are not measured.`);
    return;
  }
  const starter = ["deck", "about"].map((extension) => `build/native/decks/anything.${extension}`);
  const command = ["build/web/bench_asking.cjs", ...starter, questions];
  const lines = execFileSync(process.execPath, command, { encoding: "utf8" }).trim().split("\n");
  const [whole, third, { medianMs, slowMs }, { setUpMs }] = lines.map((line) => JSON.parse(line));
  for (const [which, { all, right, wrong }] of [
    ["Typed questions", whole],
    ["Every third of them", third],
  ]) {
    printShare(`${which}, answered rightly`, [right, all]);
    printShare(`${which}, answered wrongly`, [wrong, all]);
  }
  printRow("Reading and answering a question", {
    value: slowMs,
    unit: " ms",
    from: `the 99th percentile; median ${figure(medianMs)} ms; ${figure(setUpMs)} ms to set up, once`,
  });
}

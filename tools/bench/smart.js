// How long Smart mode takes over its next question, in WebAssembly.
import { execFileSync } from "node:child_process";

import { figure, printRatio, printRow } from "./report.js";

/** @typedef {{firstQuestionMs: number, afterGameMs: number, medianStepMs: number, slowStepMs: number}} Times */

/** @param {string} deck @param {Times} times */
function printSteps(deck, { medianStepMs, slowStepMs }) {
  printRow(`Smart mode's next question on ${deck}`, {
    value: slowStepMs,
    unit: " ms",
    from: `the 99th percentile; median ${figure(medianStepMs)} ms`,
  });
}

/** @param {Times} times */
function printOpenings({ firstQuestionMs, afterGameMs }) {
  printRow("Smart mode's first question on the starter deck", {
    value: firstQuestionMs,
    unit: " ms",
    from: "once, in a new process",
  });
  printRow("The same after Play again", {
    value: afterGameMs,
    unit: " ms",
    from: "the upper quartile of 20, of which half follow a lesson",
  });
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureSmart({ animals }) {
  const command = ["build/web/smart_speed.cjs", "build/native/decks/anything.deck", animals];
  const lines = execFileSync(process.execPath, command, { encoding: "utf8" }).trim().split("\n");
  const [starter, once, tenfold] = lines.map((line) => JSON.parse(line));
  printOpenings(starter);
  printSteps("the starter deck", starter);
  printSteps("animals.txt", once);
  printRatio("The same at ten times the size", [tenfold.slowStepMs, once.slowStepMs]);
}

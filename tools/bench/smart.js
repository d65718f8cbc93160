// How long Smart mode takes over its next question, in WebAssembly.
import { execFileSync } from "node:child_process";

import { figure, printRatio, printRow } from "./report.js";

/** @typedef {{firstQuestionMs: number, medianStepMs: number, slowStepMs: number}} Times */

/** @param {string} deck @param {Times} times @param {number} most */
function printSteps(deck, { firstQuestionMs, medianStepMs, slowStepMs }, most) {
  const first = `the deck's very first takes ${figure(firstQuestionMs)} ms`;
  printRow(`Smart mode's next question on ${deck}`, {
    value: slowStepMs,
    most,
    unit: " ms",
    from: `the 99th percentile; median ${figure(medianStepMs)} ms; ${first}`,
  });
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureSmart({ animals }) {
  const command = ["build/web/smart_speed.cjs", "build/site/decks/anything.deck", animals];
  const lines = execFileSync(process.execPath, command, { encoding: "utf8" }).trim().split("\n");
  const [starter, once, tenfold] = lines.map((line) => JSON.parse(line));
  printSteps("the starter deck", starter, 16);
  printSteps("animals.txt", once, 50);
  printRatio("The same at ten times the size", [tenfold.slowStepMs, once.slowStepMs], 12);
}

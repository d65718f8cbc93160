// How well and how quickly the game answers questions that people wrote, in WebAssembly.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

import { firstVisit, inBrowser, settle } from "./browser.js";
import { press, type } from "./prompts.js";
import { figure, median, printRow, printShare } from "./report.js";

const questions = "../shared/data/asking/questions.tsv";

/** @param {string} scratch */
function measureInPage(scratch) {
  return inBrowser(scratch, async (page, server) => {
    await firstVisit(page, server);
    const start = await press(page, "You guess");
    printRow("From pressing You guess to its first prompt", { value: start.ms, unit: " ms" });
    await settle(page);
    const times = [];
    for (const question of [
      "is it alive",
      "bigger than a cat",
      "dus it hav legs",
      "made of wood",
      "is it red or blue",
    ]) {
      times.push((await type(page, question)).ms);
      await settle(page);
    }
    printRow("From Enter to the answer, in the page", {
      value: Math.max(...times),
      unit: " ms",
      from: `the worst of ${times.length}; median ${figure(median(times))} ms`,
    });
  });
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureAsking({ scratch }) {
  await measureInPage(scratch);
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

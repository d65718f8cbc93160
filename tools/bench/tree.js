// The Tree tab: our own work in each frame while panning, and the time that a search takes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { button, firstVisit, inBrowser, settle } from "./browser.js";
import { figure, median, printRow } from "./report.js";

/** @typedef {import("./browser.js").Page} Page */

const queries = ["e", "ca", "cat", "does it", "it have a", "ba", "Is It Né", "xyzzy", "1", "n"];

/**
 * Does `act`, and gives each keystroke's and each frame's callback in turn, with the milliseconds
 * that it kept the processor busy. Unlike the clock, that leaves out other programs' work.
 * @param {Page} page @param {() => Promise<void>} act
 */
async function traceWork(page, act) {
  const session = await page.context().newCDPSession(page);
  /** @type {any[]} */
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await session.send("Tracing.start", {
    traceConfig: { includedCategories: ["devtools.timeline"] },
  });
  await act();
  const complete = new Promise((done) => session.once("Tracing.tracingComplete", done));
  await session.send("Tracing.end");
  await complete;
  await session.detach();
  return events
    .filter(({ name, args }) => name === "FireAnimationFrame" || args?.data?.type === "input")
    .sort((a, b) => a.ts - b.ts)
    .map(({ name, tdur, dur }) => ({ typed: name === "EventDispatch", ms: (tdur ?? dur) / 1000 }));
}

/** For each query, the work of the keystroke and of the frame that draws the hits.
 * @param {Page} page */
async function timeSearches(page) {
  const work = await traceWork(page, async () => {
    for (const query of queries) {
      await page.getByRole("searchbox").fill(query);
      await settle(page);
    }
  });
  return work.flatMap(({ typed, ms }, index) => (typed ? [ms + work[index + 1].ms] : []));
}

/** Drags the picture a long way sideways, so that new nodes keep coming into view.
 * @param {Page} page */
async function timePanning(page) {
  await settle(page);
  const work = await traceWork(page, async () => {
    for (const rise of [60, -60, 60]) {
      await page.mouse.move(1200, 400);
      await page.mouse.down();
      await page.mouse.move(480, 400 + rise, { steps: 36 });
      await page.mouse.up();
    }
  });
  return work.map(({ ms }) => ms);
}

/** @param {Page} page @param {string} name @param {string} file
 * @param {string} landmark A search whose first hit lies deep in the tree. */
async function measureDeck(page, name, file, landmark) {
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("tab", { name: "Play", selected: true }).waitFor();
  await settle(page);
  await page.getByRole("tab", { name: "Tree" }).click();
  await settle(page);

  const searches = await timeSearches(page);
  printRow(`Search in ${name}`, {
    value: Math.max(...searches),
    unit: " ms",
    from: `the worst of ${searches.length}; median ${figure(median(searches))} ms`,
  });

  await page.getByRole("searchbox").fill(landmark);
  await page.getByRole("searchbox").press("Enter");
  await page.getByRole("searchbox").fill("");
  await button(page, "View and export").click();
  await button(page, "Unfold all").click();

  // Full size, then about the least zoom that shows text, then the least of all.
  const times = [];
  for (const stepsOut of [0, 2, 5]) {
    for (let step = 0; step < stepsOut; ++step) await button(page, "Zoom out").click();
    times.push(...(await timePanning(page)));
  }
  times.sort((a, b) => a - b);
  printRow(`A frame while panning ${name}, unfolded`, {
    value: times[Math.floor(times.length * 0.99)],
    unit: " ms",
    from: `the 99th percentile of ${times.length}; median ${figure(median(times))} ms`,
  });
}

/** @param {import("./run.js").Inputs} inputs */
export function measureTree({ animals, large, scratch }) {
  const chain = join(scratch, "chain.txt");
  const links = Array.from({ length: 100_000 }, (_, i) => `Q:Is it ${i}?\nA:thing ${i}\n`);
  writeFileSync(chain, `${links.join("")}A:last\n`);

  return inBrowser(scratch, async (page, server) => {
    await firstVisit(page, server);
    await measureDeck(page, "animals.txt", animals, "kanga");
    await measureDeck(page, "200,000 nodes", large, "baneli");
    await measureDeck(page, "a chain 100,000 deep", chain, "thing 99000");
  });
}

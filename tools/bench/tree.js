// The Tree tab: our own work in each frame while panning, and the time that a search takes.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { button, firstVisit, inBrowser, settle } from "./browser.js";
import { figure, median, printRow } from "./report.js";

/** @typedef {import("./browser.js").Page} Page */
/** @typedef {import("@playwright/test").JSHandle<number[]>} Frames */

const queries = ["e", "ca", "cat", "does it", "it have a", "ba", "Is It Né", "xyzzy", "1", "n"];

/** Runs in the page. Gives a list that grows by how long each frame's callback takes. */
function timeFrames() {
  /** @type {number[]} */
  const times = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      times.push(performance.now() - start);
    });
  return times;
}

/** @param {Frames} frames */
const takeFrames = (frames) => frames.evaluate((times) => times.splice(0));

/** From the keystroke until the hits are drawn, leaving out the wait for the next frame.
 * @param {Page} page @param {Frames} frames @param {string} query */
async function timeSearch(page, frames, query) {
  await takeFrames(frames);
  const finding = await page.getByRole("searchbox").evaluate((field, text) => {
    /** @type {HTMLInputElement} */ (field).value = text;
    const start = performance.now();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return performance.now() - start;
  }, query);
  await page.getByText(/^([\d,]+|Nothing) found$/).waitFor();
  await page.waitForFunction((times) => times.length > 0, frames, { polling: 20 });
  return finding + (await takeFrames(frames))[0];
}

/** Drags the picture a long way sideways, so that new nodes keep coming into view.
 * @param {Page} page @param {Frames} frames */
async function timePanning(page, frames) {
  await settle(page);
  await takeFrames(frames);
  for (const rise of [60, -60, 60]) {
    await page.mouse.move(1200, 400);
    await page.mouse.down();
    await page.mouse.move(480, 400 + rise, { steps: 36 });
    await page.mouse.up();
  }
  return takeFrames(frames);
}

/** @param {Page} page @param {Frames} frames @param {string} name @param {string} file
 * @param {string} landmark A search whose first hit lies deep in the tree. */
async function measureDeck(page, frames, name, file, landmark) {
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("tab", { name: "Play", selected: true }).waitFor();
  await settle(page);
  await page.getByRole("tab", { name: "Tree" }).click();
  await settle(page);

  const searches = [];
  for (const query of queries) searches.push(await timeSearch(page, frames, query));
  printRow(`Search in ${name}`, {
    value: Math.max(...searches),
    most: 50,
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
    times.push(...(await timePanning(page, frames)));
  }
  times.sort((a, b) => a - b);
  printRow(`A frame while panning ${name}, unfolded`, {
    value: times[Math.floor(times.length * 0.99)],
    most: 16.7,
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
    const frames = await page.evaluateHandle(timeFrames);
    await measureDeck(page, frames, "animals.txt", animals, "kanga");
    await measureDeck(page, frames, "200,000 nodes", large, "baneli");
    await measureDeck(page, frames, "a chain 100,000 deep", chain, "thing 99000");
  });
}

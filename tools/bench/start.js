// What a first visit downloads, and how soon a first and a return visit can play.
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { writeFolder } from "../../scripts/site/parts.js";
import { firstVisit, inBrowser, settle } from "./browser.js";
import { oneButtonSite } from "./one_button.js";
import { slowDown, throughGzip } from "./phone.js";
import { figure, median, printRatio, printRow, sideBySide } from "./report.js";

/** @param {Buffer[]} bodies */
function gzippedKilobytes(bodies) {
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

/** Runs in each page, and notes when it first has a Yes button. */
function markFirstQuestion() {
  const observer = new MutationObserver(() => {
    if (![...document.querySelectorAll("button")].some((each) => each.textContent === "Yes"))
      return;
    observer.disconnect();
    performance.mark("question");
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** @param {import("./browser.js").Page} page @param {string} address */
async function timeVisit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  // Looking any sooner would take time from the page.
  await settle(page);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("question")[0]?.startTime,
  );
  return mark.jsonValue();
}

/** @param {string} scratch */
function measureOnDesktop(scratch) {
  return inBrowser(scratch, async (page, server) => {
    const baseline = oneButtonSite();
    writeFolder(join(scratch, "one-button"), baseline);
    server.mount("/one-button/", join(scratch, "one-button"));

    await firstVisit(page, server);
    const bodies = server.log.flatMap(({ body }) => body ?? []);
    const baselineSize = figure(gzippedKilobytes([...baseline.values()]));
    printRow("Everything a first visit downloads, gzipped", {
      value: gzippedKilobytes(bodies),
      unit: " KB",
      from: `${bodies.length} responses; the one-button page is ${baselineSize} KB`,
    });

    await page.addInitScript(markFirstQuestion);
    const visits = ["/game/", "/one-button/"].map(
      (path) => () => timeVisit(page, server.address(path)),
    );
    // The browser caches compiled code only once it has seen it a few times.
    await sideBySide(3, ...visits);
    const times = await sideBySide(11, ...visits);
    printRatio("Return visit to first question, against a one-button page", times);
  });
}

/** @param {string} scratch */
async function measureOnPhone(scratch) {
  const [firsts, returns] = /** @type {number[][]} */ ([[], []]);
  for (let profile = 0; profile < 3; ++profile) {
    await inBrowser(scratch, (page, server) =>
      throughGzip(server, async (origin) => {
        await page.addInitScript(markFirstQuestion);
        await slowDown(page);
        firsts.push(await timeVisit(page, `${origin}/game/`));
        await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
        for (let visit = 0; visit < 5; ++visit) {
          await settle(page);
          returns.push(await timeVisit(page, `${origin}/game/`));
        }
      }),
    );
  }
  /** @param {string} measure @param {number[]} times */
  const print = (measure, times) => {
    const from = `the median of ${times.length}; the worst took ${figure(Math.max(...times) / 1000)} s`;
    printRow(measure, { value: median(times) / 1000, unit: " s", from });
  };
  print("First visit to first question, on a slow phone", firsts);
  print("Return visit to first question, on a slow phone", returns);
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureStart({ scratch }) {
  await measureOnDesktop(scratch);
  await measureOnPhone(scratch);
}

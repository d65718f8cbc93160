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

/** Runs in each page. Answers the first question at once, and notes when the next is drawn. */
function answerAtOnce() {
  const asked = () => document.querySelector("[role=status]")?.textContent;
  new PerformanceObserver((_, observer) => {
    observer.disconnect();
    const first = asked();
    [...document.querySelectorAll("button")].find((each) => each.textContent === "Yes")?.click();
    const look = () =>
      asked() === first
        ? requestAnimationFrame(look)
        : setTimeout(() => performance.measure("next", "question"));
    requestAnimationFrame(look);
  }).observe({ type: "mark" });
}

/** @param {import("./browser.js").Page} page @param {string} name */
async function entryOf(page, name) {
  const found = await page.waitForFunction(
    (wanted) => performance.getEntriesByName(wanted)[0]?.toJSON(),
    name,
  );
  return found.jsonValue();
}

/**
 * @param {import("./browser.js").Page} page After a first visit.
 * @param {import("../../scripts/site/server.js").StaticServer} server
 */
async function printDownloads(page, server) {
  const { later, kept } = await page.evaluate(async () => {
    const asked = performance.getEntriesByName("question")[0].startTime;
    const pathOf = (/** @type {string} */ address) => new URL(address).pathname;
    const cache = await caches.open((await caches.keys())[0]);
    const resources = performance.getEntriesByType("resource");
    return {
      later: resources.filter((each) => each.startTime > asked).map(({ name }) => pathOf(name)),
      kept: (await cache.keys()).map(({ url }) => pathOf(url)),
    };
  });
  const sent = server.log.flatMap(({ path, body }) => (body ? { path, body } : []));
  const byPage = sent.slice(
    0,
    sent.findIndex(({ path }) => path.endsWith("service-worker.js")),
  );
  const once = [...new Map(sent.map((each) => [each.path, each])).values()];
  for (const [measure, responses] of Object.entries({
    "Downloaded before the first question": byPage.filter(({ path }) => !later.includes(path)),
    "Everything kept offline": once.filter(({ path }) => kept.includes(path)),
    "Everything a first visit downloads": sent,
  })) {
    const value = gzippedKilobytes(responses.map(({ body }) => body));
    printRow(`${measure}, gzipped`, { value, unit: " KB", from: `${responses.length} responses` });
  }
}

/** @param {import("./browser.js").Page} page @param {string} address */
async function timeVisit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  // Looking any sooner would take time from the page.
  await settle(page);
  return (await entryOf(page, "question")).startTime;
}

/** @param {string} scratch */
function measureOnDesktop(scratch) {
  return inBrowser(scratch, async (page, server) => {
    writeFolder(join(scratch, "one-button"), oneButtonSite());
    server.mount("/one-button/", join(scratch, "one-button"));

    await page.addInitScript(markFirstQuestion);
    await firstVisit(page, server);
    await printDownloads(page, server);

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
  const [invitations, firsts, nexts, returns] = /** @type {number[][]} */ ([[], [], [], []]);
  for (let profile = 0; profile < 3; ++profile) {
    await inBrowser(scratch, (page, server) =>
      throughGzip(server, async (origin) => {
        await page.addInitScript(markFirstQuestion);
        const answering = await page.addInitScript(answerAtOnce);
        await slowDown(page);
        firsts.push(await timeVisit(page, `${origin}/game/`));
        invitations.push((await entryOf(page, "first-contentful-paint")).startTime);
        nexts.push((await entryOf(page, "next")).duration);
        await answering.dispose();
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
  print("First visit to the loading screen's words, on a slow phone", invitations);
  print("First visit to first question, on a slow phone", firsts);
  print("From that to the next question, when it is answered at once", nexts);
  print("Return visit to first question, on a slow phone", returns);
}

/** Each site has an origin, and so storage, of its own. @param {string} scratch @param {string} site */
function compareOnPhone(scratch, site) {
  return inBrowser(scratch, (page, server) =>
    throughGzip(server.mount("/other/", site), (origin) =>
      throughGzip(server, async (otherOrigin) => {
        await page.addInitScript(markFirstQuestion);
        await slowDown(page);
        const visits = [`${origin}/game/`, `${otherOrigin}/other/`].map((address) => async () => {
          const time = await timeVisit(page, address);
          await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
          await settle(page);
          return time;
        });
        await sideBySide(4, ...visits);
        const times = await sideBySide(15, ...visits);
        printRatio("Return visit on a slow phone, against the other site", times);
      }),
    ),
  );
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureStart({ scratch }) {
  await measureOnDesktop(scratch);
  await measureOnPhone(scratch);
  if (process.env.TWENTY_OTHER_SITE) await compareOnPhone(scratch, process.env.TWENTY_OTHER_SITE);
}

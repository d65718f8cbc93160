// What a first visit downloads, and how soon a return visit can play.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { transformSync } from "esbuild";

import { writeFolder } from "../../scripts/site/parts.js";
import { firstVisit, inBrowser, settle } from "./browser.js";
import { figure, printRatio, printRow, sideBySide } from "./report.js";

const oneButtonPage = `<!doctype html>
<link rel="icon" href="data:,">
<link rel="preload" href="one_button.wasm" as="fetch" crossorigin>
<canvas id="canvas"></canvas>
<script type="module">
  import start from "./one_button.js";
  await start({ canvas: document.querySelector("canvas") });
  document.body.append(Object.assign(document.createElement("button"), { textContent: "Yes" }));
</script>`;

/** @param {string} folder */
function writeOneButtonSite(folder) {
  const { code } = transformSync(readFileSync("build/web/one_button.js"), { minify: true });
  const files = new Map([
    ["index.html", Buffer.from(oneButtonPage)],
    ["one_button.js", Buffer.from(code)],
    ["one_button.wasm", readFileSync("build/web/one_button.wasm")],
  ]);
  writeFolder(folder, files);
  return gzippedKilobytes([...files.values()]);
}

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

/** @param {import("./run.js").Inputs} inputs */
export function measureStart({ scratch }) {
  return inBrowser(scratch, async (page, server) => {
    const baseline = writeOneButtonSite(join(scratch, "one-button"));
    server.mount("/one-button/", join(scratch, "one-button"));

    await firstVisit(page, server);
    const bodies = server.log.flatMap(({ body }) => body ?? []);
    printRow("Everything a first visit downloads, gzipped", {
      value: gzippedKilobytes(bodies),
      most: 850,
      unit: " KB",
      from: `${bodies.length} responses; the one-button page is ${figure(baseline)} KB`,
    });

    await page.addInitScript(markFirstQuestion);
    const visits = ["/game/", "/one-button/"].map(
      (path) => () => timeVisit(page, server.address(path)),
    );
    // The browser caches compiled code only once it has seen it a few times.
    await sideBySide(3, ...visits);
    const times = await sideBySide(11, ...visits);
    printRatio("Return visit to first question, against a one-button page", times, 1.5);
  });
}

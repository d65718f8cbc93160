// What the page may do once it has started, and what it says if it can't.
import { cp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, site, test } from "./support/fixtures.js";
import * as game from "./support/game.js";
import { records } from "./support/storage.js";

const damage = {
  missing: (path) => rm(path),
  "cut short": async (path) => writeFile(path, (await readFile(path)).subarray(0, 50_000)),
  "replaced by a web page": (path) => writeFile(path, "<h1>Please sign in</h1>"),
};

async function copySite(server, scratch) {
  await cp(site, scratch, { recursive: true });
  server.mount("/", scratch);
}

for (const [fault, cause] of Object.entries(damage)) {
  test(`it says so if its wasm is ${fault}`, async ({ page, server, scratch }) => {
    await copySite(server, scratch);
    const wasm = (await readdir(join(scratch, "assets"))).find((name) => name.startsWith("start-"));
    await cause(join(scratch, "assets", wasm));
    await page.goto(server.address());
    await expect(page.getByRole("alert")).toContainText("can't start");

    await copySite(server, scratch);
    await game.button(page, "Reload").click();
    await game.ready(page);
  });
}

test("the wait is for thinking of something, which needs no script to say", async ({
  page,
  server,
}) => {
  await page.route("**/assets/*.{js,wasm}", () => undefined);
  await page.goto(server.address(), { waitUntil: "commit" });
  await expect(page.getByText("think of something")).toBeVisible();
});

test("it says so if its script never runs", async ({ page, server }) => {
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto(server.address());
  await expect(page.getByText("The game hasn't started")).toBeVisible();
});

test("it says so if the browser has no WebAssembly", async ({ page, server }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(server.address());
  await expect(page.getByRole("alert")).toContainText("WebAssembly turned off");
  await expect(page.getByText("think of something")).toHaveCount(0);
});

test("its policy stops injected code and styles", async ({ page, server, faults }) => {
  await game.open(page, server);
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(
    new Set(policy.match(/ [^ ;]+(?=[ ;]|$)/g).filter((word) => !/^ [a-z-]+$/.test(word))),
  ).toEqual(new Set([" 'none'", " 'self'", " 'wasm-unsafe-eval'"]));
  expect(faults).toEqual([]);

  await page.evaluate(() => {
    const add = (tag, textContent) =>
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    add("script", "document.title = 'changed'");
    add("style", "body { display: none }");
    setTimeout("document.title = 'changed'");
  });
  await expect.poll(() => faults.length).toBe(3);
  faults.length = 0;
  await expect(page).not.toHaveTitle("changed");
  await game.answer(page, "Yes");
});

test("it starts, in its own typeface, under a host's strictest policy", async ({
  page,
  server,
}) => {
  await page.route(server.address(), async (route) => {
    const policy = "default-src 'self' 'wasm-unsafe-eval'";
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": policy };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await game.open(page, server);
  const fonts = await page.evaluate(() => [...document.fonts].map((font) => font.status));
  expect(fonts).toEqual(["loaded", "loaded"]);
});

test("it plays the same whatever encoding the host names", async ({ page, server }) => {
  for (const type of [".html", ".js"]) server.types[type] += "; charset=Shift_JIS";
  await game.open(page, server);
  await game.answer(page, "Yes");
});

test("opened from a disk, the folder points to the one-file edition", async ({ page }) => {
  await page.goto(pathToFileURL(join(site, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("twenty-questions.html");
});

test.describe("before the core has started", () => {
  test.use({ serviceWorkers: "block" });

  /** Opens the page with storage ahead of the wasm, as on a slow line. Gives a way to go on. */
  async function openWithCoreHeld(page, address) {
    await page.route("**/*.wasm", async (route) => {
      await page.waitForFunction(() => window.storageIsOpen);
      await route.continue();
    });
    await page.addInitScript(() => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...args) {
        const request = open.apply(this, args);
        request.addEventListener("success", () => (window.storageIsOpen = true));
        return request;
      };
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async (...args) => {
        if (!window.startCore) await new Promise((go) => (window.startCore = go));
        return instantiate(...args);
      };
    });
    await page.goto(address, { waitUntil: "commit" });
    await page.waitForFunction(() => window.startCore);
    return async () => {
      await page.evaluate(() => window.startCore());
      await game.ready(page);
    };
  }

  function countStarterRequests(page) {
    let count = 0;
    page.on("request", (request) => (count += request.url().includes("anything.deck")));
    return () => count;
  }

  test("a first visit fetches the starter deck, and no later one does", async ({
    page,
    server,
  }) => {
    const requests = countStarterRequests(page);
    const goOn = await openWithCoreHeld(page, server.address());
    await expect.poll(requests).toBe(1);
    await goOn();
    await expect.poll(async () => Object.keys(await records(page))).toContain("head/anything-1");
    await page.reload({ waitUntil: "commit" });
    await page.waitForFunction(() => window.startCore);
    await goOn();
    expect(requests()).toBe(1);
  });

  test("a link to another deck fetches no starter deck", async ({ page, server }) => {
    const requests = countStarterRequests(page);
    const goOn = await openWithCoreHeld(page, server.address("/?deck=decks/animals.xml"));
    await goOn();
    expect(requests()).toBe(0);
  });

  test("a failed fetch of the starter deck is not the last try", async ({ page, server }) => {
    await page.route("**/anything.deck*", (route) => route.abort(), { times: 1 });
    const failure = page.waitForEvent("requestfailed");
    const goOn = await openWithCoreHeld(page, server.address());
    await failure;
    await goOn();
    await expect(page.getByRole("radio", { name: "Smart" })).toBeChecked();
  });
});

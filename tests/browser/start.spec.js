// What the page may do once it has started, and what it says if it can't.
import { cp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { expect, site, test } from "./support/fixtures.js";
import * as game from "./support/game.js";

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
    const wasm = (await readdir(join(scratch, "assets"))).find((name) => name.endsWith(".wasm"));
    await cause(join(scratch, "assets", wasm));
    await page.goto(server.address());
    await expect(page.getByRole("alert")).toContainText("can't start");

    await copySite(server, scratch);
    await game.button(page, "Reload").click();
    await game.ready(page);
  });
}

test("it says so if its script never runs", async ({ page, server }) => {
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto(server.address());
  await expect(page.getByText("The game hasn't started")).toBeVisible();
});

test("it says so if the browser has no WebAssembly", async ({ page, server }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(server.address());
  await expect(page.getByRole("alert")).toContainText("WebAssembly turned off");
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

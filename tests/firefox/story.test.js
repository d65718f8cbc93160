// The main story in Firefox, which Playwright can't drive unless it is Playwright's own build.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";

import { firefoxPath } from "../../scripts/site/browsers.js";
import { StaticServer } from "../../scripts/site/server.js";
import { startLateHost } from "../browser/support/hosts.js";
import { inked, share } from "../browser/support/pixels.js";

const patience = 90_000;
const skip = !firefoxPath() && "Firefox is not installed";
const pets = "Q:Is it an animal?\nQ:Can it fly?\nA:parrot\nA:mouse\nA:teapot\n";

function startFirefox(folder, preferences) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    userDataDir: join(folder, "profile"),
    timeout: patience,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": join(folder, "downloads"),
      // Or this could stand in for the service worker.
      "browser.cache.disk.enable": false,
      ...preferences,
    },
  });
}

const button = (page, name) => page.waitForSelector(`::-p-aria([name="${name}"][role="button"])`);

function asked(page, words) {
  const holds = (text) => document.querySelector("[role=status]")?.textContent.includes(text);
  return page.waitForFunction(holds, {}, words);
}

async function answer(page, prompt, name) {
  await asked(page, prompt);
  await (await button(page, name)).click();
}

async function reply(page, prompt, text) {
  await asked(page, prompt);
  await (await page.waitForSelector('::-p-aria([role="textbox"])')).type(text);
  await page.keyboard.press("Enter");
}

async function coloursUnder(element) {
  const { data } = PNG.sync.read(Buffer.from(await element.screenshot()));
  return new Set(new Uint32Array(new Uint8Array(data).buffer)).size;
}

async function downloaded(path) {
  for (let waited = 0; waited < patience; waited += 100) {
    if (existsSync(path) && readFileSync(path).length > 0) break;
    await setTimeout(100);
  }
  return readFileSync(path, "utf8");
}

/** Runs `visit` in a newly started Firefox on the profile in `folder`. */
async function inFirefox(folder, address, visit, preferences = {}) {
  const browser = await startFirefox(folder, preferences);
  try {
    const page = await browser.newPage();
    const errors = [];
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(address);
    await visit(page);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}

/** Serves the site, and makes a folder, until the test `t` ends. */
async function setUp(t) {
  const folder = mkdtempSync(join(tmpdir(), "twenty-"));
  const site = resolve(import.meta.dirname, "../../build/site");
  const server = await new StaticServer().mount("/twenty/", site).start();
  t.after(() => server.stop().then(() => rmSync(folder, { recursive: true, maxRetries: 5 })));
  return { folder, server };
}

test("upload, teach, restart with no server, and download the lesson", { skip }, async (t) => {
  const { folder, server } = await setUp(t);
  writeFileSync(join(folder, "pets.txt"), pets);

  await inFirefox(folder, server.address("/twenty/"), async (page) => {
    assert.ok((await coloursUnder(await button(page, "Yes"))) > 10, "the button is drawn");
    await (await page.$("input[type=file]")).uploadFile(join(folder, "pets.txt"));
    await answer(page, "Is it an animal?", "Yes");
    await answer(page, "Can it fly?", "No");
    await answer(page, "mouse", "No");
    await reply(page, "What", "ёж");
    await reply(page, "question", "Is it prickly?");
    await answer(page, "answer", "Yes");
    await page.waitForSelector("::-p-text(Saved on this device)");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  });
  await server.stop();

  await inFirefox(folder, server.address("/twenty/"), async (page) => {
    await (await button(page, "Download")).click();
    const expected = pets.replace("A:mouse", "Q:Is it prickly?\nA:ёж\nA:mouse");
    assert.equal(await downloaded(join(folder, "downloads/pets.txt")), expected);
  });
});

test("against fingerprinting, the prompt is words and not stripes", { skip }, async (t) => {
  const { folder, server } = await setUp(t);
  const visit = async (page) => {
    await asked(page, "?");
    const picture = await (await page.$("[role=status]")).screenshot();
    const pixels = PNG.sync.read(Buffer.from(picture));
    assert.ok(inked(pixels) > 0.01, "there are words");
    assert.ok(inked(pixels) < 0.25, "they stand on a clear ground");
    // The ink is a dark violet and the ground near white.
    const isGaudy = (...rgb) => Math.max(...rgb) - Math.min(...rgb) > 60;
    assert.ok(share(pixels, isGaudy) < 0.001, "they are in the game's ink");
  };
  const preferences = { "privacy.resistFingerprinting": true };
  await inFirefox(folder, server.address("/twenty/"), visit, preferences);
});

test("it plays while the rest is late, and Tree waits for it", { skip }, async (t) => {
  const { folder, server } = await setUp(t);
  const host = await startLateHost(server);
  t.after(host.stop);
  await inFirefox(folder, host.address("/twenty/"), async (page) => {
    await button(page, "Yes");
    for (const [index, key] of [..."y2n"].entries()) {
      await page.keyboard.press(key);
      await page.waitForSelector(`::-p-text(Question ${index + 2})`);
    }
    await (await page.waitForSelector('::-p-aria([name="Tree"][role="tab"])')).click();
    await page.waitForSelector("::-p-text(Fetching the rest)", { visible: true });
    host.let("refused");
    const again = await page.waitForSelector("::-p-text(Try again)", { visible: true });
    host.let("through");
    await again.click();
    await page.waitForSelector("input[type=search]");
    await (await page.waitForSelector('::-p-aria([name="Play"][role="tab"])')).click();
    await page.waitForSelector("::-p-text(Question 4)");
    assert.ok((await coloursUnder(await button(page, "Yes"))) > 10, "the button is drawn");
  });
});

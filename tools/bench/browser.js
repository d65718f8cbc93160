// What the benchmarks of the page share.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { chromiumOptions } from "../../scripts/site/browsers.js";
import { StaticServer } from "../../scripts/site/server.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Runs `measure` with the site served at /game/ and a browser that keeps a new profile on disk.
 * @param {string} scratch
 * @param {(page: Page, server: StaticServer) => Promise<void>} measure
 */
export async function inBrowser(scratch, measure) {
  const server = await new StaticServer().mount("/game/", "build/site").start();
  const profile = mkdtempSync(join(scratch, "profile-"));
  const browser = await chromium.launchPersistentContext(profile, chromiumOptions());
  try {
    await measure(await browser.newPage(), server);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/**
 * Visits the game, and waits until it is kept offline.
 * @param {Page} page
 * @param {StaticServer} server
 */
export async function firstVisit(page, server) {
  await page.goto(server.address("/game/"));
  await button(page, "Yes").waitFor();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await settle(page);
}

/** @param {Page} page @param {string} name */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Lets animations and writes end, before the next measure. @param {Page} page */
export function settle(page) {
  return page.waitForTimeout(1000);
}

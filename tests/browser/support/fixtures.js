// Playwright's `test`, with a server for build/site/ and a watch on every page.
//
//   test("...", async ({ page, server }) => { await open(page, server); ... });
//
// A test fails if any page throws or breaks the Content-Security-Policy. One that means to cause
// such a fault takes it out of `faults`.
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { test as base, chromium, expect } from "@playwright/test";

import { chromiumOptions } from "../../../scripts/site/browsers.js";
import { StaticServer } from "../../../scripts/site/server.js";

export { chromiumOptions, expect };

export const root = resolve(import.meta.dirname, "../../..");
export const site = join(root, "build/site");

/** Adds to `faults` whatever goes wrong in the context's pages. */
export function watchContext(context, faults) {
  context.on("weberror", (fault) => faults.push(fault.error().stack || String(fault.error())));
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
}

export const test = base.extend({
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults, "page errors and violations of the policy").toEqual([]);
  },

  context: async ({ context, faults }, use) => {
    watchContext(context, faults);
    await use(context);
  },

  /** A StaticServer with the site at "/", on a port of its own. */
  server: async ({}, use) => {
    const server = await new StaticServer().mount("/", site).start();
    await use(server);
    await server.stop();
  },

  /** An empty folder outside the checkout. */
  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "twenty-"));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  /** Each call starts a browser on the test's one lasting profile, and gives its context. */
  startBrowser: async ({ scratch, faults }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const settings = { ...chromiumOptions(), ...options };
      const context = await chromium.launchPersistentContext(join(scratch, "profile"), settings);
      watchContext(context, faults);
      contexts.push(context);
      return context;
    });
    for (const context of contexts) await context.close();
  },
});

/** The path of one of other people's files. Skips the test, saying so, where they are absent. */
export function sharedFile(name) {
  const path = join(root, "../shared/data/files", name);
  test.skip(!existsSync(path), `../shared/data/files/${name} is absent`);
  return path;
}

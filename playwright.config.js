import { availableParallelism } from "node:os";

import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./scripts/site/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  // A test spends about half of its time waiting for frames, and each has a server of its own.
  workers: Number(process.env.TWENTY_JOBS ?? availableParallelism()),
  fullyParallel: true,
  // Generous, since nothing here is a test of speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    actionTimeout: 30_000,
    // Animation on a software GPU would take most of the run. The tests of motion turn it back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});

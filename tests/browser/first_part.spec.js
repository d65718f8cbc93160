// A first visit plays on the first part of the core, while the whole is late or never comes.
import { deflateSync, gzipSync } from "node:zlib";

import { readFolder } from "../../scripts/site/parts.js";
import { chromiumOptions, expect, site, test as base } from "./support/fixtures.js";
import * as game from "./support/game.js";
import { startLateHost } from "./support/hosts.js";
import { showDecks, titles } from "./support/storage.js";

const { answer, button, prompt, tab } = game;

const test = base.extend({
  host: async ({ server }, use) => {
    const host = await startLateHost(server);
    await use(host);
    host.stop();
  },
});

const fetching = (page) => page.getByText("Fetching the rest of the game");
const expectTree = (page) => expect(page.getByRole("searchbox")).toBeVisible();

/** Gives every kind of reply, and lets the game win with its second guess. */
async function playRound(page) {
  const replies = ["Yes", "No", "Probably", "No", "Sometimes", "No", "Don't know", "Probably not"];
  await answer(page, "No", "Undo");
  for (let turn = 0, guesses = 0; await button(page, "Yes").isVisible(); turn++) {
    const isGuess = await button(page, "Nearly").isVisible();
    await answer(page, !isGuess ? replies[turn % replies.length] : guesses++ ? "Yes" : "No");
  }
}

const windows = {
  "a phone": { viewport: { width: 393, height: 727 }, deviceScaleFactor: 2.75, hasTouch: true },
  "a small dark phone": { viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  "a tablet": { viewport: { width: 1024, height: 768 }, hasTouch: true },
  "a laptop": { viewport: { width: 1366, height: 650 } },
};

for (const [name, options] of Object.entries(windows)) {
  test(`a whole first round needs only the first part, on ${name}`, async ({
    startBrowser,
    host,
  }) => {
    const webgl = !options.colorScheme;
    const reducedMotion = options.deviceScaleFactor || !webgl ? "no-preference" : "reduce";
    const browser = await startBrowser({
      ...chromiumOptions({ webgl }),
      ...options,
      reducedMotion,
    });
    const page = await browser.newPage();
    await game.open(page, host);
    await playRound(page);
    await answer(page, "Play again", "Yes");
    await expect(fetching(page)).toBeHidden();
  });
}

test("the first part is well under the whole, and lacks the words of You guess", () => {
  const [first, whole] = [/start-\w+\.wasm/, /page-\w+\.wasm/].map(
    (name) => [...readFolder(site)].find(([path]) => name.test(path))[1],
  );
  expect(gzipSync(first).length).toBeLessThan(0.6 * gzipSync(whole).length);
  const pattern = "Does its name start with $1?";
  expect([first.includes(pattern), whole.includes(pattern)]).toEqual([false, true]);
});

test("You guess waits for the rest, and then has its words", async ({ page, host }) => {
  await game.open(page, host);
  await button(page, "You guess").click();
  await expect(fetching(page)).toBeVisible();
  host.let("through");
  await expect(page.getByRole("textbox")).toBeVisible();
  await game.reply(page, "dose it begin with q");
  await expect(prompt(page)).toContainText("Does its name start with “q”?");
});

test("a tap on Tree waits for the rest and says so, and the round goes on", async ({
  page,
  host,
}) => {
  await game.open(page, host);
  await answer(page, "Yes", "No");
  const asked = await prompt(page).textContent();
  await tab(page, "Tree").click();
  await expect(fetching(page)).toBeVisible();
  host.let("through");
  await expectTree(page);
  await expect(fetching(page)).toHaveCount(0);
  await expect(tab(page, "Tree")).toBeFocused();
  await tab(page, "Play").click();
  await expect(prompt(page)).toHaveText(asked);
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await game.keptOffline(page);
});

test("the whole takes over in the middle of a round, with nothing to see", async ({
  page,
  host,
}) => {
  await game.open(page, host);
  await answer(page, "Yes");
  const first = await prompt(page).textContent();
  await answer(page, "No");
  host.let("through");
  await game.keptOffline(page);
  await answer(page, "Undo");
  await expect(prompt(page)).toHaveText(first);
});

for (const fault of ["refused", "cut", "portal"]) {
  test(`an upload outlasts a download that fails (${fault}), and is added once`, async ({
    page,
    host,
  }) => {
    host.let(fault);
    await game.open(page, host);
    await answer(page, "Yes");
    await game.uploadText(page, game.pets);
    await expect(page.getByRole("alert")).toContainText("hasn't come");
    await expect(button(page, "Try again")).toBeFocused();
    host.let("held");
    await button(page, "Try again").click();
    await expect(fetching(page)).toBeVisible();
    host.let("through");
    await expect(prompt(page)).toContainText("Is it an animal?");
    await showDecks(page);
    expect((await titles(page)).filter((title) => title.startsWith("pets"))).toEqual(["pets"]);
  });
}

const links = {
  "?deck=": "/?deck=decks/animals.xml",
  "#deck=": `/#deck=${deflateSync(game.pets).toString("base64url")}`,
};
for (const [kind, path] of Object.entries(links)) {
  test(`a ${kind} link waits for the rest, and says so`, async ({ page, host }) => {
    await page.goto(host.address(path));
    await expect(fetching(page)).toBeVisible();
    host.let("through");
    await game.ready(page);
    await expect(button(page, "Anything: change game")).toHaveCount(0);
    await answer(page, "Yes");
  });
}

test("Download, pressed before the rest has come, saves one file", async ({ page, host }) => {
  const files = [];
  page.on("download", (file) => files.push(file));
  await game.open(page, host);
  await button(page, "Download").click();
  await expect(fetching(page)).toBeVisible();
  host.let("through");
  await game.keptOffline(page);
  await expect.poll(() => files.length).toBe(1);
});

test("where the rest is gone for good, Reload returns to the round", async ({ page, host }) => {
  host.let("refused");
  await game.open(page, host);
  await answer(page, "Yes", "No");
  const asked = await prompt(page).textContent();
  await tab(page, "Decks").click();
  await expect(button(page, "Reload")).toBeVisible();
  host.let("held");
  const reloaded = page.waitForEvent("load");
  await button(page, "Reload").click();
  await reloaded;
  host.let("through");
  await expect(prompt(page)).toHaveText(asked);
});

test("a return visit starts on the whole, and asks for no first part", async ({ page, server }) => {
  await game.open(page, server);
  await game.keptOffline(page);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.reload();
  await game.ready(page);
  expect(asked.filter((address) => address.endsWith(".wasm"))).toEqual([
    expect.stringContaining("/page-"),
  ]);
});

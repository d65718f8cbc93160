// New versions of the site, deployed under players' feet.
import { join } from "node:path";

import { readFolder, writeFolder } from "../../scripts/site/parts.js";
import { expect, site, test } from "./support/fixtures.js";
import * as game from "./support/game.js";
import { makeVersion } from "./support/versions.js";

const offer = (page) => page.getByRole("button", { name: /^Update/ });
const cacheNames = (page) => page.evaluate(() => caches.keys());

let deploys = 0;
/** Replaces the site at `path`, leaving none of its old files. */
function deploy(server, scratch, files, path = "/") {
  const folder = join(scratch, `deploy-${++deploys}`);
  writeFolder(folder, files);
  server.mount(path, folder);
}

async function openKept(page, server, path = "/") {
  await game.open(page, server, path);
  await game.keptOffline(page);
}

/** The page looks for a new version whenever the player comes back to it. */
function comeBack(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** Has the browser look for a new version, and gives the state in which that one ends up. */
function tryToInstall(page) {
  return page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing;
    return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
  });
}

/** `name` is as given to makeVersion, or null for the site as it was built. */
function expectVersion(page, name) {
  return expect.poll(() => page.locator("html").getAttribute("data-version")).toBe(name);
}

async function takeUpdate(page, name) {
  await offer(page).click();
  await expectVersion(page, name);
  await game.ready(page);
}

test("an open page offers the update, and the round survives", async ({
  page,
  server,
  scratch,
}) => {
  await openKept(page, server);
  await game.uploadPets(page);
  await game.answer(page, "Yes", "No", "No");
  await game.reply(page, "cat");
  await expect(offer(page)).toHaveCount(0);
  const [oldCache] = await cacheNames(page);

  deploy(server, scratch, await makeVersion("Mabel"));
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  await server.stop();
  await takeUpdate(page, "Mabel");

  await game.reply(page, "Does it purr?");
  await game.answer(page, "Yes");
  expect(await game.download(page)).toContain("Q:Does it purr?\nA:cat\nA:mouse\n");
  await expect(offer(page)).toHaveCount(0);
  await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
});

test("a return visit starts the cached version, and offers the new", async ({
  page,
  server,
  scratch,
}) => {
  await openKept(page, server);
  await page.goto("about:blank");
  deploy(server, scratch, await makeVersion("Mabel"));
  await game.open(page, server);
  await expectVersion(page, null);
  await takeUpdate(page, "Mabel");
});

test("a tab that puts off the update keeps to its own files", async ({
  context,
  server,
  scratch,
}) => {
  const [eager, wary] = [await context.newPage(), await context.newPage()];
  await openKept(eager, server);
  await openKept(wary, server);
  deploy(server, scratch, await makeVersion("Mabel"));
  await comeBack(eager);
  await takeUpdate(eager, "Mabel");

  await expectVersion(wary, null);
  await game.chooseGame(wary, "Rumpelstiltskin");
  await expect(game.prompt(wary)).toContainText("Jacob");
  await takeUpdate(wary, "Mabel");
  await expect(game.prompt(wary)).toContainText("Jacob");
});

test("a half-finished deploy is not installed", async ({ page, server, scratch }) => {
  await openKept(page, server);
  const [before, after] = [readFolder(site), await makeVersion("Mabel")];
  const wasm = [...after.keys()].find((path) => path.endsWith(".wasm"));
  const stages = [
    (files) => files.delete(wasm),
    (files) => files.set(wasm, after.get(wasm).subarray(0, 50_000)),
    (files) => files.set("decks/names.txt", before.get("decks/names.txt")),
    (files) => files.set("index.html", before.get("index.html")),
  ];
  for (const leaveUnfinished of stages) {
    const files = new Map(after);
    leaveUnfinished(files);
    deploy(server, scratch, files);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    expect(await tryToInstall(page)).toBe("redundant");
  }
  await game.open(page, server);
  await expectVersion(page, null);
  await expect(offer(page)).toHaveCount(0);

  deploy(server, scratch, after);
  await expect(async () => {
    await comeBack(page);
    await expect(offer(page)).toBeVisible({ timeout: 3000 });
  }).toPass();
  await takeUpdate(page, "Mabel");
  await game.chooseGame(page, "Rumpelstiltskin");
  await expect(game.prompt(page)).toContainText("Mabel");
});

test("with no service worker, a newer version's deck is refused", async ({
  page,
  server,
  scratch,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await game.open(page, server);
  deploy(server, scratch, await makeVersion("Mabel"));
  await game.chooseGame(page, "Rumpelstiltskin");
  await expect(page.getByRole("alert")).toContainText("check your connection and reload");
  await game.open(page, server);
  await game.chooseGame(page, "Rumpelstiltskin");
  await expect(game.prompt(page)).toContainText("Mabel");
});

for (const [one, other] of [
  ["/a/", "/ab/"],
  ["/", "/inner/"],
]) {
  test(`copies at ${one} and ${other} leave each other alone`, async ({
    page,
    server,
    scratch,
  }) => {
    server.mount(one, site);
    deploy(server, scratch, await makeVersion("Other"), other);
    await openKept(page, server, one);
    await game.uploadPets(page);
    await game.answer(page, "Yes");
    const [oldCache] = await cacheNames(page);

    await openKept(page, server, other);
    await expectVersion(page, "Other");
    await expect(offer(page)).toHaveCount(0);
    expect(await game.download(page)).not.toBe(game.pets);
    await game.uploadText(page, "Q:Is it red?\nA:tomato\nA:lime\n");
    await expect(game.prompt(page)).toContainText("Is it red?");

    await game.open(page, server, one);
    deploy(server, scratch, await makeVersion("Mabel"), one);
    await comeBack(page);
    await takeUpdate(page, "Mabel");
    await expect(game.prompt(page)).toContainText("Can it fly?");
    await expect.poll(() => cacheNames(page)).not.toContain(oldCache);

    await server.stop();
    await game.open(page, server, other);
    await expectVersion(page, "Other");
    await expect(game.prompt(page)).toContainText("Is it red?");
  });
}

// Static hosting: any host and any folder, with nobody else involved, and then with no host at all.
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { expect, site, test } from "./support/fixtures.js";
import * as game from "./support/game.js";

const birds = "Q:Can it swim?\nA:penguin\nA:sparrow\n";

/** The browser's own cache could otherwise stand in for the service worker's. */
async function goOffline(page, server) {
  await server.stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

async function hostWithBirds(server, scratch) {
  const folder = join(scratch, "site");
  await cp(site, folder, { recursive: true });
  await writeFile(join(folder, "decks/birds.txt"), birds);
  server.mount("/", folder);
  return folder;
}

function fetchIn(page, address) {
  return page.evaluate((each) => fetch(each).then((response) => response.text()), address);
}

test("under a sub-path, it asks for nothing outside its own folder", async ({ page, server }) => {
  const path = "/class 4b/twenty/";
  server.mount(path, site);
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await game.open(page, server, path);
  await game.keptOffline(page);
  await game.uploadPets(page);
  await game.answer(page, "Yes", "No", "No");
  await game.teach(page, "cat", "Does it purr?");

  const home = encodeURI(server.address(path));
  expect(requested).toContain(home);
  expect(requested.filter((address) => !address.startsWith(home))).toEqual([]);
  expect(server.log.filter((entry) => !entry.path.startsWith(encodeURI(path)))).toEqual([]);
  expect(server.log.filter((entry) => entry.status >= 400).map((entry) => entry.path)).toEqual([]);
});

test("keeping the site offline downloads nothing twice", async ({ startBrowser, server }) => {
  const page = await (await startBrowser()).newPage();
  await game.open(page, server);
  await game.keptOffline(page);
  const sent = server.log.filter((entry) => entry.body).map((entry) => entry.path);
  expect(sent).toEqual([...new Set(sent)]);
});

test("after one visit, a restarted browser plays with no server", async ({
  startBrowser,
  server,
}) => {
  server.mount("/games/twenty/", site);
  const first = await (await startBrowser()).newPage();
  await game.open(first, server, "/games/twenty/");
  await game.keptOffline(first);
  await game.uploadPets(first);
  await game.answer(first, "Yes", "No", "No");
  await game.teach(first, "cat", "Does it purr?");
  await game.saved(first);
  await goOffline(first, server);
  await first.context().close();

  const page = await (await startBrowser()).newPage();
  for (const address of ["", "index.html", "?from=a-link#top"]) {
    await game.open(page, server, `/games/twenty/${address}`);
  }
  expect(await game.download(page)).toBe(
    game.pets.replace("A:mouse", "Q:Does it purr?\nA:cat\nA:mouse"),
  );
  const fonts = await page.evaluate(() => [...document.fonts].map((font) => font.status));
  expect(new Set(fonts)).toEqual(new Set(["loaded"]));
  await page.goto(server.address("/games/twenty/licences.txt"));
  await expect(page.getByText("Dear ImGui")).toBeVisible();
});

test("You guess has its descriptions offline, though it was never played", async ({
  page,
  server,
}) => {
  await game.open(page, server);
  await game.keptOffline(page);
  await goOffline(page, server);
  await game.open(page, server);
  await game.button(page, "You guess").click();
  await game.reply(page, "has it got a zipper");
  await expect(game.prompt(page)).toContainText("Does it have a zipper?");
  await expect(page.getByText("19 turns left")).toBeVisible();
});

test("a visit puts back a cache that something else has deleted", async ({ page, server }) => {
  await game.open(page, server);
  await game.keptOffline(page);
  const [name] = await page.evaluate(() => caches.keys());
  const isKept = () =>
    page.evaluate(async (cacheName) => Boolean(await caches.match("./", { cacheName })), name);
  await page.evaluate((cacheName) => caches.delete(cacheName), name);
  expect(await isKept()).toBe(false);
  await game.open(page, server);
  await expect.poll(isKept).toBe(true);
  await goOffline(page, server);
  await game.open(page, server);
});

test("progress shows if the service worker has lost its copy", async ({ page, server }) => {
  await game.open(page, server);
  await game.keptOffline(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.endsWith(".wasm")));
  });
  // The cover stays up for as long as the core doesn't start.
  await page.addInitScript(() => (WebAssembly.instantiate = () => new Promise(() => {})));
  await page.reload();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 1);
});

test("it plays on a host that knows no type for wasm", async ({ page, server }) => {
  server.types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  await game.open(page, server);
  await game.keptOffline(page);
  await goOffline(page, server);
  await page.reload();
  await game.answer(page, "Yes");
});

test("it plays where there are no service workers", async ({ page, server }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await game.open(page, server);
  await game.answer(page, "Yes");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a teacher's link works offline after its first use", async ({ page, server, scratch }) => {
  await hostWithBirds(server, scratch);
  await game.open(page, server, "/?deck=decks/birds.txt");
  await expect(game.prompt(page)).toContainText("Can it swim?");
  await game.keptOffline(page);
  const isKept = () => page.evaluate(async () => Boolean(await caches.match("decks/birds.txt")));
  await expect.poll(isKept).toBe(true);
  await game.uploadPets(page);
  await goOffline(page, server);

  await game.open(page, server, "/?deck=decks/birds.txt");
  await expect(game.prompt(page)).toContainText("Can it swim?");
  await game.open(page, server, "/?deck=decks/myquestions.txt");
  expect(await game.download(page)).toBe(await fetchIn(page, "decks/myquestions.txt"));
  await game.open(page, server, "/?deck=decks/anything.deck");
  expect((await game.download(page)).match(/^A:/gm).length).toBeGreaterThan(3000);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a teacher's changes to a file get past the cache", async ({ page, server, scratch }) => {
  const folder = await hostWithBirds(server, scratch);
  await game.open(page, server);
  await game.keptOffline(page);
  expect(await fetchIn(page, "decks/birds.txt")).toBe(birds);
  await writeFile(join(folder, "decks/birds.txt"), "A:dodo\n");
  expect(await fetchIn(page, "decks/birds.txt")).toBe("A:dodo\n");
  await rm(join(folder, "decks/birds.txt"));
  expect(await fetchIn(page, "decks/birds.txt")).toBe("Not found\n");
});

test("the host's other pages are left alone", async ({ page, server, scratch }) => {
  await mkdir(join(scratch, "news"));
  await writeFile(join(scratch, "news/index.html"), "<h1>School news</h1>");
  server.mount("/news/", join(scratch, "news"));
  await game.open(page, server);
  await game.keptOffline(page);
  await page.goto(server.address("/news/"));
  await expect(page.getByRole("heading")).toHaveText("School news");
});

test("the browser finds it installable", async ({ startBrowser, server }) => {
  server.mount("/twenty/", site);
  const page = await (await startBrowser()).newPage();
  await game.open(page, server, "/twenty/");
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest.startUrl).toBe(server.address("/twenty/"));
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  for (const icon of manifest.icons) {
    const size = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, icon.url);
    expect(size).toBe(icon.sizes);
  }
});

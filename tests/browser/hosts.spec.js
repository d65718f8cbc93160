// The zip on each host that docs/hosting.md names, and a release that has to be replaced.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { unzipSync } from "fflate";

import { withStorageName, writeFolder } from "../../scripts/site/parts.js";
import { chromiumOptions, expect, root, test as base } from "./support/fixtures.js";
import * as game from "./support/game.js";
import { cloudflarePages, iis, startHost, varyingAlways } from "./support/hosts.js";
import { records, showDecks, teachPet, titles } from "./support/storage.js";
import { makeVersion } from "./support/versions.js";

const test = base.extend({
  /** Unzips the package at a path of the server, with a storage name and more files if given. */
  unzip: async ({ server, scratch }, use) => {
    const zip = unzipSync(await readFile(join(root, "build/package/twenty-questions.zip")));
    let uploads = 0;
    await use((path, { name, ...more } = {}) => {
      const page = withStorageName(Buffer.from(zip["index.html"]).toString(), name);
      const files = new Map(Object.entries({ ...zip, "index.html": page, ...more }));
      const folder = join(scratch, `upload-${++uploads}`);
      writeFolder(folder, files);
      server.mount(path, folder);
      return files;
    });
  },

  host: async ({ server }, use) => {
    const hosts = [];
    await use(async (rule) => hosts.at(hosts.push(await startHost(server, rule)) - 1));
    for (const host of hosts) host.stop();
  },
});

const { args, ...launch } = chromiumOptions({ webgl: false });
test.use({
  // A name that is not localhost's makes a page insecure, as plain HTTP is anywhere else.
  launchOptions: { ...launch, args: [...args, "--host-resolver-rules=MAP school.test 127.0.0.1"] },
});

async function storePets(page, server, path) {
  await game.open(page, server, path);
  await game.uploadPets(page);
  await teachPet(page, "cat");
  await game.saved(page);
}

async function titlesAt(page, server, path) {
  await game.open(page, server, path);
  return titles(page);
}

test("itch.io: a storage name takes decks to each upload's folder", async ({
  page,
  server,
  unzip,
}) => {
  unzip("/html/1/", { name: "ann-twenty" });
  unzip("/html/2/", { name: "ann-twenty" });
  unzip("/html/3/", { name: "bob-twenty" });
  await storePets(page, server, "/html/1/index.html");
  await game.open(page, server, "/html/2/index.html");
  expect(await game.download(page)).toContain("A:cat");
  expect(await titlesAt(page, server, "/html/3/index.html")).toEqual(["Anything"]);
});

test.describe(() => {
  // Or the page from before it had a name would be served from the cache.
  test.use({ serviceWorkers: "block" });

  test("decks stored before the site had a name still open", async ({ page, server, unzip }) => {
    unzip("/html/1/");
    await storePets(page, server, "/html/1/");
    unzip("/html/1/", { name: "twenty" });
    expect(await titlesAt(page, server, "/html/1/?again")).toContain("pets");
    unzip("/html/2/", { name: "/html/1/" });
    expect(await titlesAt(page, server, "/html/2/")).toContain("pets");
    const databases = await page.evaluate(() => indexedDB.databases());
    expect(databases.map(({ name }) => name)).toEqual(["twenty-questions:/html/1/"]);
  });
});

/** Shares `pets` from `frame`, and checks what a paste into its search field then gives. */
async function expectLinkCopied(page, frame) {
  await game.ready(frame);
  const file = { name: "pets.txt", mimeType: "text/plain", buffer: Buffer.from(game.pets) };
  await frame.locator("input[type=file]").setInputFiles(file);
  await expect(game.prompt(frame)).toContainText("Is it an animal?");
  await showDecks(frame);
  await game.button(frame, "Share pets").click();
  await game.button(frame, "Copy link").click();
  await expect(frame.getByText("Copied.")).toBeVisible();
  await expect(game.button(frame, "Copy link")).toBeFocused();
  const link = await frame.getByRole("textbox", { name: "Link" }).inputValue();
  await game.button(frame, "Close").click();
  await game.tab(frame, "Tree").click();
  await frame.getByRole("searchbox").click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(frame.getByRole("searchbox")).toHaveValue(link);
}

test("Copy link works on plain HTTP", async ({ page, server }) => {
  await page.goto(`http://school.test:${server.port}/`);
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await expectLinkCopied(page, page);
});

test("Copy link works in another origin's frame", async ({ page, server, host }) => {
  const frame = `<iframe src="${server.address()}" width="900" height="640"></iframe>`;
  const portal = await host(
    () => new Response(frame, { headers: { "content-type": "text/html" } }),
  );
  await page.goto(portal.address());
  await expectLinkCopied(page, page.frameLocator("iframe"));
});

const knownToOldIis = [".html", ".css", ".js", ".png", ".svg", ".txt", ".xml"];
const knownToIis = [...knownToOldIis, ".json", ".wasm"];

async function expectWholeAndOffline(page, host) {
  await game.open(page, host);
  await expect(game.button(page, "Anything: change game")).toBeVisible();
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).data).toContain("Twenty Questions");
  await game.keptOffline(page);
  expect(host.refused).toEqual([]);
  host.stop();
  await page.reload();
  await game.answer(page, "Probably");
}

test("IIS: the zip works even without its web.config", async ({ page, unzip, host }) => {
  unzip("/");
  await expectWholeAndOffline(page, await host(iis(knownToIis)));
});

test("IIS: a link reaches the shipped .deck, which is there once", async ({
  page,
  unzip,
  host,
}) => {
  const names = [...unzip("/").keys()];
  expect(names.filter((name) => name.includes("anything.deck"))).toHaveLength(1);
  await game.open(page, await host(iis(knownToIis)), "/?deck=decks/anything.deck");
  const stored = async () => Object.values(await records(page)).join();
  await expect.poll(stored).toMatch(/^origin file-/m);
});

test("IIS: its web.config serves .deck links, and older servers", async ({ page, unzip, host }) => {
  const config = Buffer.from(
    unzip("/", { "decks/pets.deck": game.pets }).get("web.config"),
  ).toString();
  const current = await host(iis(knownToIis, config));
  for (const path of ["/decks/pets.deck", "/manifest.json"]) {
    expect((await page.request.get(current.address(path))).status(), path).toBe(200);
  }
  await expectWholeAndOffline(page, await host(iis(knownToOldIis, config)));
});

test("Cloudflare Pages: a mistyped ?deck= is missing", async ({ page, unzip, host }) => {
  unzip("/", { "decks/pets.txt": game.pets });
  const pages = await host(cloudflarePages);
  await game.open(page, pages, "/?deck=decks/pest.txt");
  await expect(page.getByRole("alert")).toContainText("no such file");
  await game.keptOffline(page);
  // The link's other readings are tried too.
  await game.open(page, pages, "/?deck=decks/pets.txt.");
  await expect(game.prompt(page)).toContainText("Is it an animal?");
});

test("a host that sends Vary: * still gets the game offline", async ({ page, server, host }) => {
  const varying = await host(varyingAlways);
  await game.open(page, varying, "/?deck=decks/animals.xml");
  await game.keptOffline(page);
  varying.stop();
  await server.stop();
  await page.reload();
  await game.ready(page);
  await game.answer(page, "Yes");
});

test("after a crash at start, Reload takes the fix", async ({ page, server, scratch }) => {
  await game.open(page, server);
  await game.keptOffline(page);
  // From now on the cached release fails, as it might after the browser is updated.
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...given) =>
      document.documentElement.dataset.version
        ? instantiate(...given)
        : Promise.reject(new Error("crashed"));
  });
  await page.reload();
  const reloaded = page.waitForEvent("load");
  await game.button(page, "Reload").click();
  await reloaded;
  await expect(page.getByRole("alert")).toContainText("crashed");

  writeFolder(scratch, await makeVersion("Fixed"));
  server.mount("/", scratch);
  await game.button(page, "Reload").click();
  await game.ready(page);
});

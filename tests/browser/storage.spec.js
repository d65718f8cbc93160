// Nothing taught is lost to another tab, to failing storage or to a damaged record.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { expect, root, site, test } from "./support/fixtures.js";
import { answer, button, download, open, pets, prompt, ready, saved } from "./support/game.js";
import { chooseGame, teach, uploadFile, uploadPets, uploadText } from "./support/game.js";
import { card, leaveGame, openDeck, records, showDecks } from "./support/storage.js";
import { teachAt, teachPet, titles } from "./support/storage.js";

const fixture = (name) => join(root, "tests/fixtures/v1", name);
const notSaving = (page) => page.getByRole("alert").filter({ hasText: "not saving" });

async function storedPets(page, server, path) {
  await open(page, server, path);
  await uploadPets(page);
  await teachAt(page, ["No", "No"], "kettle");
  await saved(page);
  await answer(page, "Play again");
}

async function afterReload(page) {
  await page.reload();
  await ready(page);
  return download(page);
}

for (const [where, replies] of [
  ["different answers", ["Yes", "Yes"]],
  ["the same answer", ["Yes", "No"]],
]) {
  test(`two tabs teach at ${where}, and both lessons are kept`, async ({ page, server }) => {
    await storedPets(page, server);
    const second = await page.context().newPage();
    await open(second, server);
    await answer(second, ...replies);
    const guess = await prompt(second).textContent();

    await teachPet(page, "cat");
    await saved(page);
    await expect(prompt(second)).toHaveText(guess);
    await answer(second, "No");
    await teach(second, "owl", "Does it hoot?");
    await saved(second);

    await expect.poll(() => download(second)).toContain("A:cat");
    const tree = await download(second);
    expect(tree).toContain("A:owl");
    await expect.poll(() => download(page)).toBe(tree);
    expect(await afterReload(page)).toBe(tree);
  });
}

test("a lesson outlives the deletion of its deck in another tab", async ({ page, server }) => {
  await storedPets(page, server);
  const second = await page.context().newPage();
  await open(second, server);
  await showDecks(second);
  await button(second, "Delete pets").click();
  await button(second, "Erase pets").click();
  await button(second, "Erase for good").click();
  await expect.poll(async () => JSON.stringify(await records(second))).not.toContain("title pets");

  await teachPet(page, "cat");
  await saved(page);
  expect(await afterReload(page)).toMatch(/A:cat[^]*A:kettle/);
});

test("with storage full, play goes on and saving resumes", async ({ page, server }) => {
  const origin = new URL(server.address()).origin;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open(page, server);
  await uploadPets(page);
  await teachPet(page, "cat");
  await expect(notSaving(page)).toContainText("storage is full");
  await expect(page.getByText(/\bSaved\b/)).toHaveCount(0);
  expect(await download(page, "Save a copy")).toContain("A:cat");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await saved(page);
  await expect(notSaving(page)).toHaveCount(0);
  expect(await afterReload(page)).toContain("A:cat");
});

// Each stands in for the browser's own `indexedDB` until the test lets go.
const failures = {
  blocked: `throw new DOMException("The user denied permission", "SecurityError")`,
  absent: "return undefined",
  silent: "return { open: () => Object.setPrototypeOf(new EventTarget(), IDBRequest.prototype) }",
};

for (const [kind, behaviour] of Object.entries(failures)) {
  test(`with storage ${kind}, play goes on and saving resumes`, async ({ page, server }) => {
    await page.addInitScript(`{
      const real = indexedDB;
      Object.defineProperty(window, "indexedDB", {
        get() { if (localStorage.mended) return real; ${behaviour}; },
      });
    }`);
    await open(page, server);
    await expect(notSaving(page)).toContainText("blocked or unavailable");
    await uploadPets(page);
    await teachPet(page, "cat");
    await expect(page.getByText(/\bSaved\b/)).toHaveCount(0);
    expect(await download(page)).toContain("A:cat");

    await page.evaluate(() => localStorage.setItem("mended", "yes"));
    await expect(notSaving(page)).toHaveCount(0, { timeout: 60_000 });
    await saved(page);
    expect(await afterReload(page)).toContain("A:cat");
  });
}

test("when the connection is closed, the next lesson opens another", async ({ page, server }) => {
  await page.addInitScript(() => {
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...details) {
      globalThis.closeConnection = () => this.close();
      return begin.apply(this, details);
    };
  });
  await storedPets(page, server);
  await answer(page, "Yes", "No", "No");
  await page.evaluate(() => globalThis.closeConnection());
  await teach(page, "cat", "Does it purr?");
  await saved(page);
  expect(await afterReload(page)).toContain("A:cat");
});

test("when storage is cleared under it, the open deck is stored again", async ({
  page,
  server,
}) => {
  await storedPets(page, server);
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(server.address()).origin;
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await expect(page.getByText("outside this tab")).toBeVisible();
  await teachPet(page, "cat");
  await saved(page);
  expect(await afterReload(page)).toMatch(/A:cat[^]*A:kettle/);
});

for (const [part, spoil, words] of [
  ["head", (text) => text.slice(0, 40), "damaged"],
  ["snapshot", (text) => text.slice(0, 90), "damaged"],
  ["edit", (text) => text.replace(/ \d\n/, " 99\n"), "newer version"],
]) {
  test(`a deck's ${part} (${words}) is kept and can be saved`, async ({ page, server }) => {
    await storedPets(page, server);
    await leaveGame(page, server);
    const sound = await records(page);
    const id = sound.visit.split("\n")[0];
    const key = Object.keys(sound).find((name) => name.includes(id) && name.includes(part));
    const ofDeck = (all) =>
      Object.entries(all).filter(([name]) => name.includes(id) && name !== `damaged/${id}`);
    const spoilt = await records(page, { [key]: spoil(sound[key]) });

    await open(page, server);
    await expect(page.getByRole("alert")).toContainText(words);
    expect(await download(page, "Save its data")).toContain(spoilt[key]);
    await expect(page.getByRole("radio", { name: "Smart" })).toBeChecked();
    await uploadPets(page);
    await teachPet(page, "cat");
    await saved(page);
    await showDecks(page);
    expect(await download(page, /^Save data of /)).toContain(spoilt[key]);
    expect(ofDeck(await records(page))).toEqual(ofDeck(spoilt));
  });
}

test("two copies of the site on one host keep their own decks", async ({ page, server }) => {
  server.mount("/a/", site).mount("/a/b/", site);
  await storedPets(page, server, "/a/");
  await open(page, server, "/a/b/");
  expect(await titles(page)).toEqual(["Anything"]);
  await uploadText(page, pets, "other.txt");
  await expect(prompt(page)).toContainText("Is it an animal?");
  await open(page, server, "/a/index.html");
  expect(await download(page)).toContain("A:kettle");
  expect(await titles(page)).toEqual(["pets", "Anything"]);
});

test("decks stored by version 1 open, and take lessons", async ({ page, server }) => {
  await leaveGame(page, server);
  await records(page, JSON.parse(await readFile(fixture("stored_records.json"), "utf8")));
  await open(page, server);
  await expect(prompt(page)).toContainText("Can it fly?");
  expect(await download(page)).toBe(await readFile(fixture("stored_tree.txt"), "utf8"));
  await teachAt(page, ["Yes"], "owl");
  await saved(page);
  expect(await afterReload(page)).toMatch(/A:owl[^]*A:ёж/);
  await openDeck(page, "friends");
  expect(await download(page)).toBe("Maria\nÁlvaro\nZoë\n");
});

test("a backup made by version 1 is restored", async ({ page, server }) => {
  await open(page, server);
  await uploadFile(page, fixture("decks.backup"));
  await showDecks(page);
  await expect(card(page, "friends")).toContainText("3 names");
  await openDeck(page, "pets");
  expect(await download(page)).toBe(await readFile(fixture("stored_tree.txt"), "utf8"));
});

test("two tabs that make the same shipped deck at once share one copy", async ({
  page,
  server,
  context,
}) => {
  const tabs = [page, await context.newPage()];
  for (const each of tabs) {
    await open(each, server);
    // Deaf to the other tab, each takes the deck's id for free.
    await each.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  }
  for (const [index, each] of tabs.entries()) {
    await chooseGame(each, "Twenty Questions");
    await expect(button(each, "Twenty Questions: change game")).toBeVisible();
    while (!(await each.getByRole("textbox").count())) await button(each, "No").click();
    await teach(each, `gadget ${index}`, `Is it number ${index}?`);
    await saved(each);
  }
  await page.reload();
  await ready(page);
  expect((await download(page)).match(/^A:gadget \d$/gm).sort()).toEqual([
    "A:gadget 0",
    "A:gadget 1",
  ]);
});

// Decks that come by link: carried in the fragment, or lying beside the site.
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { StaticServer } from "../../scripts/site/server.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, download, open, pets, prompt, ready, saved } from "./support/game.js";
import { uploadPets } from "./support/game.js";
import { leaveGame, openDeck, showDecks, teachPet, titles } from "./support/storage.js";

const carrying = (bytes) => `/#deck=${deflateSync(bytes).toString("base64url")}`;

test("a shared link carries the deck, and adds it once", async ({ page, server, startBrowser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, server);
  await uploadPets(page);
  await showDecks(page);
  await button(page, "Share pets").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(link.split("#")[0]).toBe(server.address("/"));
  await page.close();

  const other = await (await startBrowser()).newPage();
  await other.goto(link);
  await expect(prompt(other)).toContainText("Is it an animal?");
  await teachPet(other, "cat");
  await saved(other);
  await openDeck(other, "Twenty Questions");
  expect(other.url()).toBe(server.address("/"));

  // Only the fragment changes here, so the page isn't loaded again.
  await other.goto(link);
  await expect.poll(() => download(other)).toContain("A:cat");
  expect(await titles(other)).toEqual(["Twenty Questions", "pets"]);
});

test("a deck too large for a link says so and offers the file", async ({ page, server }) => {
  await open(page, server);
  await showDecks(page);
  await button(page, "Share Anything").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  expect(await download(page, "Save the file")).toMatch(/^twenty-deck 3\n/);
});

test("a link gets an upload's checks, and the usual game still opens", async ({ page, server }) => {
  const refusals = [
    [carrying("Q:Does it bark?\nA:dog\n"), "line 1"],
    [carrying(pets).slice(0, -9), "damaged or cut short"],
    ["/#deck=%%%", "damaged or cut short"],
    [carrying(Buffer.alloc(129 << 20, "\n")), "128 MB"],
    ["/?deck=gone.txt", "no such file"],
  ];
  for (const [path, words] of refusals) {
    await leaveGame(page, server);
    await open(page, server, path);
    await expect(page.getByRole("alert")).toContainText(words);
    expect(await titles(page)).toEqual(["Anything"]);
  }
});

test("?deck= opens a file beside the site, once", async ({ page, server, scratch }) => {
  await writeFile(join(scratch, "my pets.txt"), pets);
  server.mount("/class/", scratch);
  await open(page, server, "/?deck=class/my%20pets.txt");
  await answer(page, "Yes");
  await page.reload();
  await expect(prompt(page)).toContainText("Can it fly?");

  await open(page, server, "/index.html?deck=./class/../class/my+pets.txt");
  await expect(prompt(page)).toContainText("Can it fly?");
  expect(await titles(page)).toEqual(["my pets"]);

  await writeFile(join(scratch, "my pets.txt"), "Q:Does it bark?\nA:dog\nA:cat\n");
  await page.reload();
  await button(page, "Add the new version").click();
  await expect(prompt(page)).toContainText("Does it bark?");
  expect(await titles(page)).toEqual(["my pets 2", "my pets"]);
});

test("?deck= asks nothing of another origin", async ({ page, server, scratch, faults }) => {
  await writeFile(join(scratch, "pets.txt"), pets);
  const elsewhere = await new StaticServer().mount("/", scratch).start();
  // The site once more, on a host that redirects one file to the other origin.
  const redirecting = createServer(async (request, response) => {
    if (request.url === "/moved.txt") {
      return response.writeHead(302, { Location: elsewhere.address("/pets.txt") }).end();
    }
    const file = await fetch(server.address(request.url));
    response.writeHead(file.status, { "Content-Type": file.headers.get("Content-Type") });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await new Promise((listening) => redirecting.listen(0, "127.0.0.1", listening));
  try {
    const address = elsewhere.address("/pets.txt");
    for (const deck of [address, address.replace("http:", ""), "data:,A:cat"]) {
      await open(page, server, `/?deck=${encodeURIComponent(deck)}`);
      await expect(page.getByRole("alert")).toContainText("only open a file on this site");
    }
    expect(faults).toEqual([]);

    await page.goto(`http://127.0.0.1:${redirecting.address().port}/?deck=moved.txt`);
    await ready(page);
    await expect(page.getByRole("alert")).toContainText("Couldn't open moved.txt");
    expect(elsewhere.log).toEqual([]);
    // The policy may report the redirect that it also forbids.
    faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("connect-src")));
  } finally {
    await page.close();
    redirecting.closeAllConnections();
    redirecting.close();
    await elsewhere.stop();
  }
});

test("letters glued to a link's end don't damage it", async ({ page, server }) => {
  for (const [index, glued] of ["a", "ab", "abc", "Sent", "__", "x".repeat(120)].entries()) {
    const question = `Is it animal ${index}?`;
    const packed = deflateSync(pets.replace("Is it an animal?", question)).toString("base64url");
    await page.goto(server.address(`/#deck=${packed}${glued}`));
    await expect(prompt(page)).toContainText(question);
  }
});

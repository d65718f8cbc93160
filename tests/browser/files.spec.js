// Several files at once, large files, and addresses that are awkward or fail.
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { expect, root, test } from "./support/fixtures.js";
import { button, download, open, pets, prompt, uploadFile, uploadText } from "./support/game.js";
import { leaveGame, titles } from "./support/storage.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("Upload takes several files, and gives each its result", async ({ page, server }) => {
  await open(page, server);
  await uploadFile(page, [
    file("bad.txt", "Q:Alone?\n"),
    file("tree.txt", "Does it bark?\ndog\ncat\n"),
    file("pets.txt", pets),
  ]);
  await expect(page.getByRole("alert")).toContainText(/bad\.txt, line 1[^]*Added pets\.txt/);
  await expect(prompt(page)).toContainText("Think of “dog”");
  await button(page, "Yes").click();
  await expect(page.getByRole("alert")).toContainText("Added tree.txt");
  expect(await download(page)).toBe("Q:Does it bark?\nA:dog\nA:cat\n");
  expect(await titles(page)).toEqual(["tree", "pets", "Anything"]);
});

test("a table is checked before it becomes a deck", async ({ page, server }) => {
  await open(page, server);
  await uploadText(page, "id,name,kind,flies\nA1,Hoot,owl,Y\nA2,Slip,eel,X\n", "pets.csv");
  const dialog = page.getByRole("dialog", { name: "Check pets.csv" });
  await expect(dialog).toContainText("Hoot · Slip");
  await button(page, "kind").click();
  await expect(dialog).toContainText("owl · eel");
  await button(page, "Add deck").click();
  await expect(button(page, "pets: change game")).toBeVisible();
  expect(await download(page)).toBe("Q:Flies?\nA:owl\nA:eel\n");
});

test("other encodings are read by code that loads only for them", async ({ page, server }) => {
  const library = page.locator("script[src*=encodings]");
  await open(page, server);
  await uploadText(page, pets);
  await expect(prompt(page)).toContainText("Is it an animal?");
  await expect(library).toHaveCount(0);

  const folder = join(root, "tests/fixtures/encodings");
  for (const [name, encoding] of [
    ["polish-1250", "windows-1250"],
    ["russian-1251", "windows-1251"],
    ["chinese-gbk", "GB18030"],
    ["japanese-shift-jis", "Shift_JIS"],
    ["german-1252", "windows-1252"],
  ]) {
    const bytes = await readFile(join(folder, `${name}.txt`));
    await uploadFile(page, [file(`${name}.txt`, bytes)]);
    await expect(page.getByText(`It was read as ${encoding}.`)).toBeVisible();
    expect(await download(page)).toBe(new TextDecoder(encoding).decode(bytes).replaceAll("\r", ""));
  }
  for (const [name, bytes] of /** @type {const} */ ([
    ["sixteen", Buffer.from("A:żuk\n", "utf16le")],
    ["wide", Buffer.from(Uint32Array.from("\uFEFFA:żuk\n", (each) => each.charCodeAt(0)).buffer)],
  ])) {
    await uploadFile(page, [file(`${name}.txt`, bytes)]);
    await expect(button(page, `${name}: change game`)).toBeVisible();
    expect(await download(page)).toBe("A:żuk\n");
  }
  await expect(library).toHaveCount(1);
});

test("a large file is announced before it is read", async ({ page, server }) => {
  await open(page, server);
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.announced ||= document.body.textContent.includes("Reading big.txt…");
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await uploadText(page, pets + "\n".repeat(5 << 20), "big.txt");
  await expect(prompt(page)).toContainText("Is it an animal?");
  expect(await page.evaluate(() => window.announced)).toBe(true);
  await expect(page.getByText("Reading big.txt…")).toHaveCount(0);
});

test("a link may hold + or #, or end a sentence", async ({ page, server, scratch }) => {
  for (const name of ["C++", "unit#1", "unit#2", "birds"]) {
    await writeFile(join(scratch, `${name}.txt`), pets);
  }
  server.mount("/class/", scratch);
  for (const [path, title] of [
    ["/?deck=class/C++.txt", "C++"],
    ["/?deck=class/unit%231.txt", "unit#1"],
    ["/?deck=class/unit%232.txt", "unit#2"],
    ["/?deck=class/birds.txt.", "birds"],
    [`/#deck=${deflateSync(pets).toString("base64url")}).`, "Shared deck"],
  ]) {
    await leaveGame(page, server);
    await open(page, server, path);
    await expect(button(page, `${title}: change game`)).toBeVisible();
  }
});

test("a refused, failed or stalled download is called that", async ({ page, server }) => {
  // The site once more, on a host that fails in these ways.
  const failing = createServer(async (request, response) => {
    const status = /^\/(\d+)\.txt$/.exec(request.url)?.[1];
    if (status === "200") return response.writeHead(200).write("Q:Does it bark?\n");
    if (status) return response.writeHead(Number(status)).end();
    const found = await fetch(server.address(request.url));
    response.writeHead(found.status, { "Content-Type": found.headers.get("Content-Type") });
    response.end(Buffer.from(await found.arrayBuffer()));
  });
  await new Promise((listening) => failing.listen(0, "127.0.0.1", listening));
  try {
    for (const [status, words] of [
      [403, "doesn't allow it to be read"],
      [500, "server has a fault"],
      [200, "download stopped"],
    ]) {
      await page.goto(`http://127.0.0.1:${failing.address().port}/?deck=${status}.txt`);
      await expect(page.getByRole("alert")).toContainText(words, { timeout: 30_000 });
    }
  } finally {
    await page.close();
    failing.closeAllConnections();
    failing.close();
  }
});

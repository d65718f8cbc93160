// The zip and the one-file edition, each taken out of the checkout.
import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { unzipSync } from "fflate";

import { writeFolder } from "../../scripts/site/parts.js";
import { expect, root, test } from "./support/fixtures.js";
import * as game from "./support/game.js";

const packages = join(root, "build/package");

async function expectLicences(page) {
  const opened = page.context().waitForEvent("page");
  await game.chooseGame(page, "Licences");
  const text = (await opened).locator("body");
  for (const words of [
    "Omar Cornut", // Dear ImGui
    "Sam Lantinga", // SDL
    "Daniel Veillard", // libxml2
    "Public Software Group", // utf8proc
    "Jake Archibald", // idb
    "Anthony Fu", // uqr
    "Dmitry Shirokov", // chardet
    "SIL OPEN FONT LICENSE",
    "Emscripten authors",
    "Rich Felker", // musl
    "Social Security Administration",
  ]) {
    await expect(text).toContainText(words);
  }
}

test("the zip plays in a frame, as on itch.io", async ({ page, server, scratch }) => {
  const files = unzipSync(await readFile(join(packages, "twenty-questions.zip")));
  writeFolder(join(scratch, "upload"), new Map(Object.entries(files)));
  const frame = `<iframe src="html/1234/index.html" width="900" height="640"></iframe>`;
  writeFolder(join(scratch, "portal"), new Map([["index.html", frame]]));
  server.mount("/", join(scratch, "portal")).mount("/html/1234/", join(scratch, "upload"));

  await page.goto(server.address());
  await game.answer(page.frameLocator("iframe"), "Yes", "No");
  await game.open(page, server, "/html/1234/index.html");
  await expectLicences(page);
});

test("the one file plays from a disk and keeps its decks", async ({ startBrowser, scratch }) => {
  const file = join(scratch, "Twenty Questions (1).html");
  await copyFile(join(packages, "twenty-questions.html"), file);
  const address = pathToFileURL(file).href;
  const requested = new Set();
  const openFile = async () => {
    const page = await (await startBrowser()).newPage();
    page.on("request", (request) => requested.add(request.url()));
    await page.goto(address);
    await game.ready(page);
    return page;
  };

  const first = await openFile();
  await game.answer(first, "Probably");
  await game.uploadPets(first);
  await game.answer(first, "No", "Yes", "No");
  await game.teach(first, "tram", "Does it run on rails?");
  await game.saved(first);
  await first.context().close();

  const page = await openFile();
  expect(await game.download(page)).toContain("Q:Does it run on rails?\nA:tram\nA:bicycle\n");
  await game.chooseGame(page, "Rumpelstiltskin");
  await expect(game.prompt(page)).toContainText("Jacob");
  await expectLicences(page);
  expect([...requested].filter((each) => !/^(data|blob):/.test(each))).toEqual([address]);
});

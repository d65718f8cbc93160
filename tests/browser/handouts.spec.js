// What only a browser can show of handing a deck out: that its QR code scans, and its key prints.
import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import jsQR from "jsqr";

import { expect, root, test } from "./support/fixtures.js";
import { button, keptOffline, open, pets, prompt, ready } from "./support/game.js";
import { uploadPets, uploadText } from "./support/game.js";
import { pixelsOf } from "./support/pixels.js";
import { showDecks } from "./support/storage.js";
import { explore, exported } from "./support/tree.js";

const code = (page) => page.getByRole("img", { name: "QR code" });
const link = (page) => page.getByRole("textbox", { name: "Link" });

/** What a camera reads in the picture, which must be dark on light. */
async function scan(page) {
  const { data, width, height } = await pixelsOf(code(page));
  const pixels = new Uint8ClampedArray(data);
  return jsQR(pixels, width, height, { inversionAttempts: "dontInvert" })?.data;
}

async function share(page, title) {
  await showDecks(page);
  await button(page, `Share ${title}`).click();
  return link(page).inputValue();
}

/** A tree of `questions` that compresses badly. */
function noise(questions) {
  const word = (seed) => createHash("sha256").update(seed).digest("hex").slice(0, 20);
  const pairs = Array.from({ length: questions }, (_, i) => `Q:Is ${i}?\nA:${word(`${i}`)}\n`);
  return `${pairs.join("")}A:last\n`;
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`a link's QR code fills the screen and scans, in ${colorScheme}`, async ({
    page,
    server,
  }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, server);
    await uploadText(page, noise(colorScheme === "light" ? 3 : 110));
    await expect(prompt(page)).toContainText("Is 0?");
    const address = await share(page, "pets");
    await expect.poll(() => scan(page)).toBe(address);
    expect((await code(page).boundingBox()).height).toBeGreaterThan(
      0.65 * page.viewportSize().height,
    );
    // The quiet zone is four squares wide, and a square takes at least three pixels here.
    const { data, width } = await pixelsOf(code(page));
    expect(data.subarray(0, 12 * width * 4).every((value) => value === 255)).toBe(true);
  });
}

test("a link too long for a QR code says what to do, and that gives a code", async ({
  page,
  server,
  scratch,
}) => {
  await open(page, server);
  await uploadText(page, noise(200));
  await expect(prompt(page)).toContainText("Is 0?");
  await share(page, "pets");
  await expect(page.getByText("too long for a QR code")).toBeVisible();
  await expect(code(page)).toHaveCount(0);

  await writeFile(join(scratch, "our birds.txt"), noise(200));
  server.mount("/class/", scratch);
  const path = "/?deck=class/our%20birds.txt";
  await open(page, server, path);
  await share(page, "our birds");
  await expect.poll(() => scan(page)).toBe(server.address(path));
});

async function expectKeyPrints(page) {
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "")));
  await showDecks(page);
  await button(page, "Save pets").click();
  await button(page, "Print a key").click();
  await expect(page.locator("body[data-printed]")).toHaveCount(1);
  const line = page.locator("p", { hasText: "1a Is it an animal? Yes go to 2" });
  await expect(line).toBeHidden();

  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(line).toHaveCSS("display", "flex");
  await expect(line).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("canvas")).toBeHidden();
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }

  await page.emulateMedia({ media: "screen" });
  await button(page, "Open pets").click();
  await expect(line).toHaveCount(0);
  await expect(page).toHaveTitle("Twenty Questions");
}

test("a key prints alone, on A4 and Letter, offline", async ({ page, server }) => {
  await open(page, server);
  await uploadPets(page);
  await keptOffline(page);
  await page.context().setOffline(true);
  await expectKeyPrints(page);
});

test("a key prints from the one file", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "build/package/twenty-questions.html")).href);
  await ready(page);
  await uploadPets(page);
  await expectKeyPrints(page);
});

test("a wide tree's SVG opens with its root in view", async ({ page, server, scratch }) => {
  let tree = pets;
  for (let level = 0; level < 5; level++) tree = `Q:Is it level ${level}?\n${tree}${tree}`;
  await explore(page, server, tree);
  const file = join(scratch, "tree.svg");
  await writeFile(file, await exported(page, "Whole tree as SVG"));
  await page.goto(pathToFileURL(file).href);
  await expect(page.locator("g.question rect").first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator("g.question title").first()).toHaveText("Is it level 4?");
});

// Pupils' copies come back as links and files, and become one deck.
import { deflateSync } from "node:zlib";

import axe from "axe-core";

import { expect, test } from "./support/fixtures.js";
import { button, download, open, pets, ready, saved, uploadPets } from "./support/game.js";
import { showDecks, teachPet } from "./support/storage.js";

const taught = (thing, question) => pets.replace("A:teapot", `Q:${question}\nA:${thing}\nA:teapot`);

async function shareLink(page) {
  await showDecks(page);
  await button(page, "Share pets").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await button(page, "Close").click();
  return link;
}

test("links and files are merged, less what is unticked", async ({
  page,
  server,
  startBrowser,
}) => {
  await open(page, server);
  await uploadPets(page);
  const pupil = await (await startBrowser()).newPage();
  await pupil.goto(await shareLink(page));
  await ready(pupil);
  await teachPet(pupil, "cat");
  await saved(pupil);
  const rude = deflateSync(taught("shit", "Does it smell?")).toString("base64url");
  const links = `Sam: ${await shareLink(pupil)}\n${server.address(`/#deck=${rude}`)}\n#deck=cut`;

  await button(page, "Merge into “pets”").click();
  await button(page, "Add links").click();
  await page.getByRole("textbox", { name: "Links" }).fill(links);
  await button(page, "Add").click();
  await expect(page.getByRole("alert")).toContainText("Couldn't add link 3: the link is damaged");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Add files").click();
  const files = ["cup", "jug"].map((thing) => ({
    name: `${thing}.txt`,
    mimeType: "text/plain",
    buffer: Buffer.from(taught(thing, `Is it like a ${thing}?`)),
  }));
  await (await chooser).setFiles(files);
  await expect(page.getByText("8 changes from 4 decks.")).toBeAttached();

  const tick = (thing) => page.getByRole("checkbox", { name: `New thing: “${thing}”` });
  await expect(tick("shit")).not.toBeChecked();
  await expect(tick("cat")).toHaveAttribute("aria-description", "From Sam");
  await tick("cup").press("Space");
  await expect(tick("cup")).not.toBeChecked();
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run({ preload: false }))).violations).toEqual([]);
  await button(page, "Merge (4)").click();
  const things = async () => (await download(page)).match(/^A:.*/gm).join(" ");
  expect(await things()).toBe("A:parrot A:cat A:mouse A:bicycle A:jug A:teapot");
  await button(page, "Undo merge").click();
  expect(await download(page)).toBe(pets);
});

// What a player does, by the roles and names that the page gives its controls.
import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

/** Three questions and four things. */
export const pets = [
  "Q:Is it an animal?",
  "Q:Can it fly?",
  "A:parrot",
  "A:mouse",
  "Q:Does it have wheels?",
  "A:bicycle",
  "A:teapot",
  "",
].join("\n");

export const prompt = (page) => page.getByRole("status");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("tab", { name, exact: true });

/** Waits until the game takes input. */
export async function ready(page) {
  await expect(button(page, "Upload")).toBeVisible();
  await expect(prompt(page)).not.toBeEmpty();
}

export async function open(page, server, path = "/") {
  await page.goto(server.address(path));
  await ready(page);
}

/** `file` is a path, or Playwright's {name, mimeType, buffer}. */
export async function uploadFile(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Upload").click();
  await (await chooser).setFiles(file);
}

export function uploadText(page, text, name = "pets.txt") {
  return uploadFile(page, { name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Uploads `pets` and waits for its first question. */
export async function uploadPets(page) {
  await uploadText(page, pets);
  await expect(prompt(page)).toContainText("Is it an animal?");
}

/** Presses a button and gives the text of the file that it saves. */
export async function download(page, name = "Download") {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  return readFile(await (await started).path(), "utf8");
}

async function untilNextPrompt(page, act) {
  const before = await prompt(page).textContent();
  await act();
  await expect(prompt(page)).not.toHaveText(before);
}

/** Presses each button in turn, waiting for the prompt to change after each. */
export async function answer(page, ...names) {
  for (const name of names) await untilNextPrompt(page, () => button(page, name).click());
}

/** Types a reply and submits it. */
export function reply(page, text) {
  return untilNextPrompt(page, async () => {
    await page.getByRole("textbox").fill(text);
    await page.getByRole("textbox").press("Enter");
  });
}

/** Gives a Classic lesson, once a guess has been refused. */
export async function teach(page, thing, question, answerForThing = "Yes") {
  await reply(page, thing);
  await reply(page, question);
  await answer(page, answerForThing);
}

/** Waits until the page says that the lesson is stored. */
export function saved(page) {
  return expect(page.getByText(/\bSaved\b/).first()).toBeVisible();
}

/** Waits until the site has been kept for use offline. */
export function keptOffline(page) {
  return expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(new URL("service-worker.js", page.url()).href);
}

/** Opens the list of games, and presses the button whose name starts with `name`. */
export async function chooseGame(page, name) {
  await page.getByRole("button", { name: /change game$/ }).click();
  const list = page.getByRole("dialog");
  const folded = list.getByRole("button", { name: /^The classic games/, expanded: false });
  if (await folded.count()) await folded.click();
  // A topic may have the name of a classic game, but has no sentence after it.
  await list
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .last()
    .click();
}

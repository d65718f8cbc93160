// Back, Forward, a reload, and a tap outside a dialog.
import { deflateSync } from "node:zlib";

import { Finger, middleOf } from "./support/finger.js";
import { chromiumOptions, expect, test } from "./support/fixtures.js";
import { button, open, pets, prompt, ready, tab, uploadPets } from "./support/game.js";
import { leaveGame, openDeck, showDecks } from "./support/storage.js";
import { dialog } from "./support/tree.js";

test.use({ hasTouch: true, launchOptions: chromiumOptions({ webgl: false }) });

const expectTab = (page, name) => expect(tab(page, name)).toHaveAttribute("aria-selected", "true");

/** Waits until the history has caught up with the page, which takes it a moment. */
function expectEntriesBehind(page, count) {
  return expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(count);
}

test("Back closes a dialog, then returns to Play, then leaves", async ({ page, server }) => {
  await leaveGame(page, server);
  await open(page, server);
  await tab(page, "Tree").click();
  await showDecks(page);
  await button(page, "New deck").click();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expectTab(page, "Decks");
  await expect(button(page, "New deck")).toBeFocused();
  await page.goBack();
  await expectTab(page, "Play");
  await page.goForward();
  await expectTab(page, "Decks");
  await page.goBack();
  await expect(page).toHaveURL(server.address());
  await page.goBack();
  await expect(page).toHaveURL(/nothing-here/);
});

test("what the page's own controls close leaves no Back to press", async ({ page, server }) => {
  await open(page, server);
  await showDecks(page);
  await button(page, "New deck").click();
  await expectEntriesBehind(page, 2);
  await button(page, "Create").click();
  await expectTab(page, "Play");
  await expectEntriesBehind(page, 0);
  await page.getByRole("button", { name: /change game$/ }).click();
  await expectEntriesBehind(page, 1);
  await page.keyboard.press("Escape");
  await expectEntriesBehind(page, 0);
});

test("a reload keeps the tab, and Back still returns to Play", async ({ page, server }) => {
  await open(page, server);
  await tab(page, "Tree").click();
  await button(page, "View and export").click();
  await page.reload();
  await expectTab(page, "Tree");
  await expectEntriesBehind(page, 1);
  await page.goBack();
  await expectTab(page, "Play");
  await page.reload();
  await ready(page);
  await expectTab(page, "Play");
});

test("going back doesn't bring back a link that was left", async ({ page, server }) => {
  await open(page, server, `/#deck=${deflateSync(pets).toString("base64url")}`);
  await expect(prompt(page)).toContainText("Is it an animal?");
  await openDeck(page, "Twenty Questions");
  await expectEntriesBehind(page, 0);
  await expect(page).toHaveURL(server.address());
  await expect(button(page, "Twenty Questions: change game")).toBeVisible();
});

test("a tap outside a dialog closes it, and does nothing else", async ({ page, server }) => {
  await open(page, server);
  await showDecks(page);
  const finger = await Finger.on(page);
  const [opener, play] = await Promise.all(
    [button(page, "New deck"), tab(page, "Play")].map(middleOf),
  );
  await finger.tap(opener);
  await finger.tap(opener, 150);
  await finger.tap(await middleOf(dialog(page).getByRole("heading")));
  // Selecting a field's text often ends outside.
  await page.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(play.x, play.y);
  await page.mouse.up();
  await expect(dialog(page)).toBeVisible();

  await finger.tap(play);
  await finger.tap(play, 150);
  await expect(dialog(page)).toHaveCount(0);
  await expectTab(page, "Decks");
  await expect(button(page, "New deck")).toBeFocused();
});

test("no way out of the Merge dialog loses its list, and Back adds no entry", async ({
  page,
  server,
}) => {
  await open(page, server);
  await uploadPets(page);
  await showDecks(page);
  await button(page, "Merge into “pets”").click();
  await button(page, "Add links").click();
  await page.getByRole("textbox").fill(pets.replace("A:teapot", "Q:Is it tall?\nA:jug\nA:teapot"));
  // Chrome skips the entries of a page that adds one with no gesture.
  const keys = () => page.evaluate(() => window.navigation.entries().map(({ key }) => key));
  const before = await keys();
  await page.goBack();
  await expect(button(page, "Add files")).toBeVisible();
  await expectEntriesBehind(page, 2);
  await button(page, "Add links").click();
  await button(page, "Add").click();
  await page.getByRole("checkbox", { name: "jug" }).first().click();

  const ways = [
    () => page.goBack(),
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(2, 2),
  ];
  for (const leave of ways) {
    await leave();
    await expectEntriesBehind(page, 2);
    await button(page, "Keep it").click();
    await expect(page.getByRole("checkbox", { name: "jug" }).first()).not.toBeChecked();
  }
  expect(await keys()).toEqual(before);
  await page.goBack();
  await button(page, "Discard").click();
  await expect(dialog(page)).toHaveCount(0);
  await expectEntriesBehind(page, 1);
});

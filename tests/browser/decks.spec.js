// The Decks tab.
import { expect, test } from "./support/fixtures.js";
import { answer, button, download, open, pets, prompt, ready, saved } from "./support/game.js";
import { tab, teach, uploadPets, uploadText } from "./support/game.js";
import { card, openDeck, records, showDecks, teachPet, titles } from "./support/storage.js";

const nameField = (page) => page.getByRole("textbox", { name: "Deck name" });

async function openWithPets(page, server) {
  await open(page, server);
  await uploadPets(page);
}

test("each deck shows its size and age, and an upload overwrites none", async ({
  page,
  server,
}) => {
  await page.clock.setFixedTime("2030-01-01T12:00:00Z");
  await openWithPets(page, server);
  await teachPet(page, "cat");
  await page.clock.setFixedTime("2030-01-03T13:00:00Z");
  await uploadPets(page);
  await showDecks(page);
  await expect(card(page, "pets")).toContainText(/5 answers\s*Changed 2 days ago/);
  await expect(card(page, "pets 2")).toContainText(/4 answers\s*Added just now/);

  await openDeck(page, "pets");
  expect(await download(page)).toContain("A:cat");
});

test("choosing the open deck returns to its round", async ({ page, server }) => {
  await openWithPets(page, server);
  await answer(page, "Yes");
  await openDeck(page, "pets");
  await expect(prompt(page)).toContainText("Can it fly?");
});

test("a new deck starts from the computer, or from no names", async ({ page, server }) => {
  await open(page, server);
  await showDecks(page);
  await button(page, "New deck").click();
  await nameField(page).fill("Class 4B");
  await nameField(page).press("Enter");
  await expect(prompt(page)).toContainText("computer");
  await answer(page, "No");
  await teach(page, "cat", "Does it purr?");
  expect(await download(page)).toBe("Q:Does it purr?\nA:cat\nA:computer\n");

  await showDecks(page);
  await button(page, "New deck").click();
  await page.getByRole("radio", { name: "Names" }).click();
  await button(page, "Create").click();
  await expect(prompt(page)).toContainText("What is the name?");
  await page.reload();
  await expect(prompt(page)).toContainText("What is the name?");
  expect(await titles(page)).toEqual(["New deck", "Class 4B", "Anything"]);
});

test("a deck is renamed and duplicated, and the copy is its own", async ({ page, server }) => {
  const title = "ёж ##1 %s <b>";
  await openWithPets(page, server);
  await showDecks(page);
  await button(page, "Rename pets").click();
  await nameField(page).fill("  ");
  await nameField(page).press("Enter");
  await expect(page.getByRole("alert")).toContainText("needs a name");
  await nameField(page).fill(title);
  await nameField(page).press("Enter");
  await button(page, `Duplicate ${title}`).click();
  await openDeck(page, `${title} copy`);
  await teachPet(page, "cat");
  await saved(page);

  await page.reload();
  await openDeck(page, title);
  expect(await download(page)).toBe(pets);
});

test("deletions can be undone, after a reload too, until they are erased", async ({
  page,
  server,
}) => {
  await openWithPets(page, server);
  await showDecks(page);
  await button(page, "Duplicate pets").click();
  await button(page, "Delete pets").click();
  await button(page, "Delete pets copy").click();
  await expect(button(page, "Undo")).toBeFocused();
  await expect.poll(() => titles(page)).toEqual(["Anything"]);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect.poll(() => titles(page)).toEqual(["pets copy", "pets", "Anything"]);

  await button(page, "Delete pets").click();
  await button(page, "Delete pets copy").click();
  await button(page, "Keep it deleted").click();
  await expect.poll(async () => Object.keys(await records(page)).join()).toMatch(/bin\/.*bin\//);
  await page.reload();
  expect(await titles(page)).toEqual(["Anything"]);
  await button(page, "Bring back pets").click();
  await expect.poll(() => titles(page)).toEqual(["pets", "Anything"]);
  await button(page, "Erase pets copy").click();
  await button(page, "Erase for good").click();
  await expect.poll(async () => JSON.stringify(await records(page))).not.toContain("pets copy");
});

test("a shipped deck is reset, and that can be undone", async ({ page, server }) => {
  await open(page, server);
  await openDeck(page, "Knowledge base");
  const shipped = await download(page);
  await showDecks(page);
  await button(page, "Rename Knowledge base").click();
  await nameField(page).fill("Mine");
  await button(page, "Rename").click();

  await button(page, "Reset Mine").click();
  await expect.poll(() => titles(page)).toEqual(["Knowledge base", "Anything"]);
  expect(await download(page)).toBe(shipped);
  await button(page, "Undo").click();
  await expect.poll(() => titles(page)).toEqual(["Mine", "Anything"]);
});

test("a deck saved in any format comes back as the same tree", async ({ page, server }) => {
  await openWithPets(page, server);
  const formats = {
    "Deck file": "twenty-deck",
    "Q:/A: text": "Q:Is it an animal?",
    "Two-line Q:/A:": "Q:\nIs it an animal?",
    "I:/L: text": "I: Is it an animal?",
    "Bare text": "Is it an animal?",
    XML: "<?xml",
  };
  for (const [format, start] of Object.entries(formats)) {
    await showDecks(page);
    await button(page, "Save pets").click();
    await button(page, "More formats").click();
    const started = page.waitForEvent("download");
    const file = await download(page, format);
    expect(file.slice(0, start.length)).toBe(start);
    await uploadText(page, file, (await started).suggestedFilename());
    await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
    expect(await download(page)).toBe(pets);
  }
});

test("pasted text becomes a deck, and a fault in it is named", async ({ page, server }) => {
  await open(page, server);
  await showDecks(page);
  await button(page, "Paste text").click();
  const text = page.getByRole("textbox", { name: "Text of the deck" });
  await text.fill("Q:Does it bark?\nA:dog");
  await button(page, "Add deck").click();
  await expect(page.getByRole("alert")).toContainText("line 1");
  await expect(text).toHaveValue("Q:Does it bark?\nA:dog");

  await text.fill(pets);
  await button(page, "Add deck").click();
  await expect(prompt(page)).toContainText("Is it an animal?");
  expect(await download(page)).toBe(pets);
});

test("a backup restores every deck in another browser", async ({ page, server, startBrowser }) => {
  await openWithPets(page, server);
  await teachPet(page, "cat");
  const taught = await download(page);
  await openDeck(page, "Rumpelstiltskin");
  await showDecks(page);
  await expect(page.getByText("A downloaded file is the only safe copy")).toBeAttached();
  const backup = await download(page, "Back up");
  await page.close();

  const other = await (await startBrowser()).newPage();
  await open(other, server);
  await showDecks(other);
  const chooser = other.waitForEvent("filechooser");
  await button(other, "Restore").click();
  const file = { name: "all.backup", mimeType: "text/plain", buffer: Buffer.from(backup) };
  await (await chooser).setFiles(file);
  await expect(other.getByText("Restored 2 decks")).toBeVisible();
  await expect.poll(async () => JSON.stringify(await records(other))).toContain("A:cat");

  await other.reload();
  await ready(other);
  expect((await titles(other)).sort()).toEqual(["Anything", "Rumpelstiltskin", "pets"]);
  await openDeck(other, "pets");
  expect(await download(other)).toBe(taught);
});

// Lessons and decks as a player handles them, and IndexedDB as docs/storage.md specifies it.
import { expect } from "@playwright/test";

import { answer, button, prompt, tab, teach } from "./game.js";

/** Gives `replies`, refuses the guess that they lead to, and teaches `thing`. */
export async function teachAt(page, replies, thing) {
  await answer(page, ...replies, "No");
  await teach(page, thing, `Is it a kind of ${thing}?`);
}

/** In `pets`, teaches `thing` in place of whatever is guessed for an animal that can't fly. */
export function teachPet(page, thing) {
  return teachAt(page, ["Yes", "No"], thing);
}

export const card = (page, title) => page.getByRole("group", { name: title, exact: true });

export async function showDecks(page) {
  await tab(page, "Decks").click();
  await expect(button(page, "New deck")).toBeVisible();
}

/** Opens a deck from the Decks tab, and waits for the Play tab to show it. */
export async function openDeck(page, title) {
  await showDecks(page);
  await button(page, `Open ${title}`).click();
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  await expect(prompt(page)).not.toBeEmpty();
}

/** The titles of the player's own decks, in the order shown. */
export async function titles(page) {
  await showDecks(page);
  const names = await page.getByRole("group", { name: "Decks", exact: true }).ariaSnapshot();
  return [...names.matchAll(/button "Rename (.*)"/g)].map((match) => match[1]);
}

/** Writes `changes` to the database of the site at "/", then gives all its records as text. */
export function records(page, changes = {}) {
  return page.evaluate(async (entries) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const opening = indexedDB.open("twenty-questions:/");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    const database = await result(opening);
    const transaction = database.transaction("records", "readwrite");
    const complete = new Promise((resolve) => (transaction.oncomplete = resolve));
    const store = transaction.objectStore("records");
    for (const [key, text] of entries) store.put(new TextEncoder().encode(text), key);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    await complete;
    database.close();
    return Object.fromEntries(keys.map((key, at) => [key, new TextDecoder().decode(values[at])]));
  }, Object.entries(changes));
}

/** Goes to an address of the site's origin at which the game doesn't run. */
export function leaveGame(page, server) {
  return page.goto(server.address("/nothing-here"));
}

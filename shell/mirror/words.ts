// The words in the mirror's elements, and what a browser's translator has made of them. Each
// translation is remembered, so it is there at once wherever its words come up again.
import { setAttribute } from "../dom";

interface Holding {
  /** As the core has them. */
  words: string;
  /** The words, or a translation that was known already. */
  written: string;
  changedByTranslator: boolean;
}

const holdings = new WeakMap<Element, Holding>();
const translations = new Map<string, string>();
let changes = 0;

export const translated = (words: string): string => translations.get(words) ?? words;

/** Differs after each change to the translations, and is 0 while there are none. */
export const translationStamp = (): number => (translations.size > 0 ? changes : 0);

/** Writes only what differs, so a translator's work stays and a screen reader hears nothing twice. */
export function setWords(element: Element, words: string): void {
  const held = holdings.get(element);
  const written = translated(words);
  if (held?.words === words && (held.changedByTranslator || held.written === written)) return;
  holdings.set(element, { words, written, changedByTranslator: false });
  setAttribute(element, "translate", written === words ? null : "no");
  element.textContent = written;
}

const squeezed = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Returns whether the element's text has changed the translations. */
function learnFrom(element: Element): boolean {
  const held = holdings.get(element);
  const text = squeezed(element.textContent);
  if (!held || held.written !== held.words || text === "") return false;
  const wasChanged = held.changedByTranslator;
  held.changedByTranslator = text !== squeezed(held.words);
  if (held.changedByTranslator) {
    const isNews = translations.get(held.words) !== text;
    translations.set(held.words, text);
    return isNews;
  }
  // The player has asked for the original again.
  if (wasChanged) translations.clear();
  return wasChanged;
}

/** No browser says that it is translating, but each of them changes the elements' text. */
export function watchTranslator(root: HTMLElement, changed: () => void): void {
  new MutationObserver((records) => {
    const touched = records.flatMap(
      ({ target }) =>
        (target instanceof Element ? target : target.parentElement)?.closest(".leaf") ?? [],
    );
    if (!touched.map(learnFrom).includes(true)) return;
    changes++;
    for (const element of root.querySelectorAll(".leaf")) {
      const held = holdings.get(element);
      if (held) setWords(element, held.words);
    }
    changed();
  }).observe(root, { childList: true, characterData: true, subtree: true });
}

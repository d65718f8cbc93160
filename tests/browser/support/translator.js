// A stand-in for a browser's page translation, which makes every text half as long again.

/** Is handed to the page, so it may use nothing from outside itself. */
export function addTranslator() {
  const lengthen = (word) => word.toUpperCase() + "é".repeat(Math.ceil(word.length / 2));
  const originals = new Map();
  // As Chrome does, it puts two <font> elements in the place of each text.
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (text.parentElement.closest("font, [translate=no]") || !/\p{L}/u.test(text.data)) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      outer.append(inner);
      inner.append(text.data.replace(/\p{L}+/gu, lengthen));
      originals.set(outer, text);
      text.replaceWith(outer);
    }
  };
  const observer = new MutationObserver(() => setTimeout(translate));
  window.translator = {
    /** Translates what is there now, and nothing later. */
    once: translate,
    start() {
      observer.observe(document.body, { childList: true, subtree: true });
      translate();
    },
    showOriginal() {
      observer.disconnect();
      for (const [font, text] of originals) font.replaceWith(text);
    },
  };
}

// What a player does in the page, each timed until the prompt changes.
import { button } from "./browser.js";

/** @typedef {import("./browser.js").Page} Page */

/**
 * Runs in the page. Watches from the next `trigger` event until the prompt changes.
 * @param {string} trigger
 * @returns {{result: Promise<{ms: number, frames: number}>}}
 */
function watchPrompt(trigger) {
  const prompt = () => document.querySelector("[role=status]")?.textContent;
  const before = prompt();
  /** @param {(result: {ms: number, frames: number}) => void} resolve */
  const measure = (resolve) => {
    const start = performance.now();
    let frames = 0;
    // Asked for first, so a frame is counted before the game draws in it.
    let request = requestAnimationFrame(function count() {
      ++frames;
      request = requestAnimationFrame(count);
    });
    const observer = new MutationObserver(() => {
      if (!prompt() || prompt() === before) return;
      observer.disconnect();
      cancelAnimationFrame(request);
      resolve({ ms: performance.now() - start, frames: Math.max(1, frames) });
    });
    observer.observe(document, { childList: true, characterData: true, subtree: true });
  };
  const options = { once: true, capture: true };
  return { result: new Promise((done) => addEventListener(trigger, () => measure(done), options)) };
}

/** @param {Page} page @param {string} trigger @param {() => Promise<void>} act */
async function timePrompt(page, trigger, act) {
  const watch = await page.evaluateHandle(watchPrompt, trigger);
  await act();
  return watch.evaluate(({ result }) => result);
}

/** @param {Page} page @param {string} name */
export const press = (page, name) => timePrompt(page, "click", () => button(page, name).click());

/** @param {Page} page @param {string} file */
export const upload = (page, file) =>
  timePrompt(page, "change", () => page.locator("input[type=file]").setInputFiles(file));

/** @param {Page} page @param {string} text */
export async function type(page, text) {
  await page.getByRole("textbox").fill(text);
  return timePrompt(page, "keydown", () => page.getByRole("textbox").press("Enter"));
}

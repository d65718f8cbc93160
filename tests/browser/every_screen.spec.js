// What must hold on every screen, at every size: axe-core's rules, the size of targets, and that
// each control is really drawn.
import axe from "axe-core";

import { expect, test } from "./support/fixtures.js";
import { answer, button, open, pets, prompt, reply, tab, uploadText } from "./support/game.js";
import { inked, pixelsOf } from "./support/pixels.js";

const phone = { hasTouch: true, isMobile: true };
const devices = {
  desktop: { viewport: { width: 1280, height: 720 } },
  "small phone": { ...phone, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  "phone on its side": { ...phone, viewport: { width: 568, height: 320 } },
};

/** Goes through the game, and yields the name of each screen on the way. */
async function* screens(page) {
  yield "first visit";
  await button(page, "Anything: change game").click();
  yield "games";
  await page.getByRole("dialog").getByRole("button", { name: "Help" }).click();
  yield "help";
  await button(page, "Close").click();
  await button(page, "Anything: change game").click();
  await page.getByRole("dialog").getByRole("button", { name: "Guess my thing. " }).click();
  await page.getByRole("textbox").fill("penguin");
  await expect(button(page, "a penguin")).toBeVisible();
  yield "my thing";
  await button(page, "a penguin").click();
  yield "its link";
  await button(page, "Close").click();
  await button(page, "Anything: change game").click();
  await page.getByRole("dialog").getByRole("button", { name: "Today's thing. " }).click();
  await answer(page, "Hint, for one turn");
  yield "asking";
  await button(page, "Give up").click();
  await answer(page, "Really give up?");
  yield "today's ending";
  await button(page, "You 0 · Computer 1").click();
  yield "score";
  await button(page, "Close").click();
  await uploadText(page, "Q:Cut short?\n");
  await expect(page.getByRole("alert")).toBeVisible();
  yield "error";
  await uploadText(page, pets);
  await expect(prompt(page)).toHaveText("Is it an animal?");
  await answer(page, "Yes", "No");
  yield "guess";
  await answer(page, "No");
  await page.getByRole("textbox").fill("par");
  yield "teaching";
  await reply(page, "cat");
  await reply(page, "Does it purr?");
  await answer(page, "Yes");
  yield "ending";
  for (const name of ["Tree", "Decks"]) {
    await tab(page, name).click();
    yield name;
  }
  for (const name of [
    "New deck",
    "Paste text",
    "Rename pets",
    "Save pets",
    "Share pets",
    "Merge into “pets”",
  ]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    yield name;
    await button(page, "Close").click();
  }
  await button(page, "Delete pets").click();
  yield "deleted";
  await button(page, "Erase pets").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  yield "Erase pets";
  await button(page, "Cancel").click();
  await uploadText(page, "Maria\nDavid\nZoe\n", "names.txt");
  await expect(prompt(page)).toContainText("Maria");
  yield "names";
}

/** Runs in the page. Controls in a scrolling list may lie out of view. */
function misfits() {
  const controls = "button, input:not([hidden]), [role=tab], [role=radio], [role=treeitem]";
  const misfit = (control) => {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return Math.min(width, height) < 43.9 || (outside && !control.closest(".scroller"));
  };
  return [...document.querySelectorAll(controls)]
    .filter(misfit)
    .map((control) => control.outerHTML);
}

for (const [device, options] of Object.entries(devices)) {
  test.describe(device, () => {
    test.use(options);

    test("every screen is accessible, fits, and is drawn", async ({ page, server }) => {
      await open(page, server);
      await page.evaluate(axe.source);
      for await (const screen of screens(page)) {
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
        expect.soft(found, screen).toEqual([]);
        expect.soft(await page.evaluate(misfits), screen).toEqual([]);
        if (await page.getByRole("dialog").isVisible()) continue;
        await expect(prompt(page)).toHaveCount(1);
        for (const name of ["Upload", "Download"]) {
          expect(inked(await pixelsOf(button(page, name), 8)), screen).toBeGreaterThan(0.03);
        }
      }
    });
  });
}

test("each prompt is announced once", async ({ page, server }) => {
  await open(page, server);
  await uploadText(page, pets);
  await expect(prompt(page)).toHaveText("Is it an animal?");
  await prompt(page).evaluate((status) => {
    window.heard = [];
    new MutationObserver((changes) => {
      if (status.ariaLive !== "off") window.heard.push(...changes.map(() => status.textContent));
    }).observe(status, { childList: true, characterData: true, subtree: true });
    addEventListener("focusin", ({ target }) => {
      if (target.matches("input")) window.heard.push(target.ariaLabel);
    });
  });
  await answer(page, "Yes", "No", "No");
  await page.setViewportSize({ width: 700, height: 600 });
  await reply(page, "cat");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Can it fly?",
    "Would your object happen to be mouse?",
    "I lose. What is your object?",
    "Type a yes/no question to distinguish your item from mouse:",
  ]);
});

// What a browser gives a reader of any page: translation, colours, size and speech.
import { chromiumOptions, expect, test } from "./support/fixtures.js";
import { answer, button, open, prompt, reply, tab, uploadPets } from "./support/game.js";
import { expectRoundDrawn, inked, pixelsOf, share } from "./support/pixels.js";
import { showDecks } from "./support/storage.js";
import { addTranslator } from "./support/translator.js";
import { explore, inView, selection } from "./support/tree.js";

test.use({ launchOptions: chromiumOptions({ webgl: false }) });

const unseen = "rgba(0, 0, 0, 0)";

/** Runs in the page. Gives each text that an element shows, and those that don't fit. */
function shownTexts() {
  const shown = [...document.querySelectorAll(".leaf")].filter((leaf) => leaf.style.color);
  const overflows = (leaf) => {
    const range = new Range();
    range.selectNodeContents(leaf);
    const [words, box] = [range, leaf].map((each) => each.getBoundingClientRect());
    return words.width > box.width + 1 || words.height > box.height + 3;
  };
  const textsOf = (leaves) => leaves.map((leaf) => leaf.textContent);
  return { all: textsOf(shown), cut: textsOf(shown.filter(overflows)) };
}

/** Checks that the element's own text, and nothing on the canvas, is what is seen there. */
async function expectOwnText(locator, inset = 0, left = inset) {
  const ink = async () => inked(await pixelsOf(locator, inset, left));
  await expect(locator).not.toHaveCSS("color", unseen);
  await expect.poll(ink).toBeGreaterThan(0.004);
  await locator.evaluate((element) => (element.style.opacity = "0"));
  await expect.poll(ink).toBe(0);
  await locator.evaluate((element) => (element.style.opacity = ""));
}

test("where a canvas gives back noise, the mirror shows the text", async ({ page, server }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => {
      const noise = Uint8ClampedArray.from(
        { length: 4 * width * height },
        (_, at) => (at * 37) % 256,
      );
      return new ImageData(noise, width, height);
    };
  });
  await open(page, server);
  await expectOwnText(prompt(page));
  await expectRoundDrawn(page);
  // This has no element in the mirror.
  expect((await page.evaluate(shownTexts)).all).toContain("Y");
});

test("forced colours are used, for as long as they are forced", async ({ page, server }) => {
  await open(page, server);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await expectOwnText(prompt(page));
  await expect(prompt(page)).toHaveCSS("color", "rgb(255, 255, 255)");
  const isBlack = (...rgb) => Math.max(...rgb) === 0;
  expect(share(await pixelsOf(page.getByRole("main")), isBlack)).toBeGreaterThan(0.6);

  await page.emulateMedia({ forcedColors: "none", colorScheme: "light" });
  await expect(prompt(page)).toHaveCSS("color", unseen);
  await expectRoundDrawn(page);
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });
  const translatedButton = (page, name) =>
    page.getByRole("button", { name: new RegExp(`^${name}é`) });

  test("a translation is shown, fits, and goes on with the game", async ({ page, server }) => {
    await open(page, server);
    await page.evaluate(addTranslator);
    await page.evaluate("translator.start()");
    const expectTranslatedAndWhole = () =>
      expect(async () => {
        const { all, cut } = await page.evaluate(shownTexts);
        expect(all.length).toBeGreaterThan(8);
        expect(all.filter((text) => /[a-z]/.test(text))).toEqual([]);
        expect(cut).toEqual([]);
      }).toPass({ timeout: 20_000 });
    await expectOwnText(prompt(page));
    await expectTranslatedAndWhole();

    await answer(page, /^NOé$/);
    await expect(prompt(page)).toContainText("é");
    await expectOwnText(prompt(page));
    await page.getByRole("tab", { name: "DECKS" }).click();
    await expect(translatedButton(page, "NEW")).toBeVisible();
    await expectTranslatedAndWhole();
  });

  test("a translation is remembered, until the original is asked for", async ({ page, server }) => {
    await open(page, server);
    await uploadPets(page);
    await page.evaluate(addTranslator);
    await page.evaluate("translator.once()");
    await translatedButton(page, "YES").click();
    await expect(prompt(page)).toHaveText("Can it fly?");
    await page.getByRole("tab", { name: "TREE" }).click();
    await page.getByRole("tab", { name: "PLAY" }).click();
    await translatedButton(page, "UNDO").click();
    await expect(prompt(page)).toHaveText("ISé ITé ANé ANIMALééé?");
    // The tick, on the left, is the canvas's in any language.
    const yes = translatedButton(page, "YES");
    await expectOwnText(yes, 14, (await yes.boundingBox()).width / 2);

    await page.evaluate("translator.showOriginal()");
    await expect(prompt(page)).toHaveText("Is it an animal?");
    await expect(prompt(page)).toHaveCSS("color", unseen);
    await expectRoundDrawn(page);
  });

  test("a doubled font enlarges the words, with every answer in view", async ({ page, server }) => {
    await open(page, server);
    await uploadPets(page);
    await answer(page, "Yes");
    const ink = async () => {
      const picture = await pixelsOf(prompt(page));
      return inked(picture) * picture.data.length;
    };
    await expectRoundDrawn(page);
    const usual = await ink();
    await setFontSize(page, 32);
    await expect.poll(ink).toBeGreaterThan(3 * usual);
    for (const name of ["Yes", "No", "Undo", "Upload"]) {
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    }
    await answer(page, "No");
  });
});

async function setFontSize(page, standard) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
}

const heightOf = async (locator) => (await locator.boundingBox()).height;

test("a doubled font doubles everything", async ({ page, server }) => {
  await open(page, server);
  const usual = await heightOf(button(page, "Upload"));
  await setFontSize(page, 32);
  await expect.poll(() => heightOf(button(page, "Upload"))).toBe(2 * usual);
  await expect(button(page, "Probably not")).toBeInViewport({ ratio: 1 });
  await expectRoundDrawn(page);
  await answer(page, "Yes");
});

test("the game grows to fill a projector, and taps land", async ({ page, server }) => {
  await explore(page, server);
  const usual = await heightOf(tab(page, "Play"));
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect.poll(() => heightOf(tab(page, "Play"))).toBe(1.5 * usual);
  const { x, y } = (await inView(page)).teapot;
  await page.mouse.click(x, y);
  await expect(selection(page)).toContainText("teapot");

  await tab(page, "Play").click();
  await expectRoundDrawn(page);
  expect(await page.locator("canvas").evaluate((canvas) => canvas.width)).toBe(1920);
  expect((await page.locator("canvas").boundingBox()).width).toBe(1920);
});

test("a live region is there before its words, and a lead is spoken", async ({ page, server }) => {
  await open(page, server);
  await uploadPets(page);
  await expect(page.locator(".held-back")).toHaveCount(0);
  await page.evaluate(() => {
    window.heard = [];
    // As a screen reader does, it hears only a change to a region that it knew of.
    const regions = () => [...document.querySelectorAll("[aria-live=polite]")];
    let known = regions();
    new MutationObserver((changes) => {
      const changed = changes.map(({ target }) => target).filter((each) => known.includes(each));
      window.heard.push(...changed.map((region) => region.textContent));
      known = regions();
    }).observe(document.body, { childList: true, subtree: true });
  });
  const expectHeard = (words) =>
    expect.poll(() => page.evaluate("heard.join('|')")).toContain(words);

  await answer(page, "Yes", "Undo");
  await expectHeard("guess it.|Is it an animal?");
  await answer(page, "Yes", "No", "No");
  await reply(page, "cat");
  await expectHeard("So it was “cat”!");
  await tab(page, "Tree").click();
  await page.getByRole("searchbox").fill("parrot");
  await expectHeard("1 found");
  await showDecks(page);
  await button(page, "Delete pets").click();
  await expectHeard("Deleted “pets”");
});

for (const [width, height, font] of [
  [1280, 720, 16],
  [360, 640, 32],
]) {
  test(`no word of a lesson is cut off at ${width} x ${height}`, async ({ page, server }) => {
    const expectWhole = () =>
      expect
        .poll(() =>
          page
            .getByRole("group", { name: "What the game says" })
            .evaluate((words) => words.scrollHeight - words.clientHeight),
        )
        .toBeLessThanOrEqual(1);
    await page.setViewportSize({ width, height });
    await open(page, server);
    await setFontSize(page, font);
    await uploadPets(page);
    await page.getByRole("radio", { name: "Smart" }).click();
    while (!(await page.getByRole("textbox").isVisible())) await answer(page, "No");
    for (const text of ["capybara plushie", "Is it soft enough to take to bed with you"]) {
      await page.getByRole("textbox").fill(text);
      await expectWhole();
      await page.keyboard.press("Enter");
      await expectWhole();
      while (await button(page, "Skip the rest").isVisible()) await answer(page, "Skip the rest");
    }
    await expect(prompt(page)).toContainText("capybara plushie");
  });
}

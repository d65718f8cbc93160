import { expect, test } from "./support/fixtures.js";
import { answer, button, open, prompt, uploadPets, uploadText } from "./support/game.js";
import { expectRoundDrawn, inked, pixelsOf } from "./support/pixels.js";

test.use({
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});
test.beforeEach(({ page, server }) => open(page, server));

/** Drags a finger up through the middle of an element. */
async function dragUp(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) => ({ x: x + width / 2, y: y + height * share });
  await touch("touchStart", at(0.9));
  for (const share of [0.8, 0.6, 0.4, 0.2, 0.1]) await touch("touchMove", at(share));
  await touch("touchEnd");
}

test("one tap gives one answer", async ({ page }) => {
  await expectRoundDrawn(page);
  for (const [index, name] of ["Yes", "Yes", "Probably not"].entries()) {
    await button(page, name).tap();
    await expect(page.getByText(`Question ${index + 2}`, { exact: true })).toBeVisible();
    // Any sooner, and the next would be the second half of a double tap.
    await page.waitForTimeout(400);
  }
  await button(page, "Answers so far").tap();
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

test("a list scrolls by drag, and the drag picks nothing", async ({ page }) => {
  await button(page, "Anything: change game").tap();
  const last = button(page, "Licences and credits");
  await expect(last).not.toBeInViewport();
  for (let drag = 0; drag < 2; drag++)
    await dragUp(page, page.getByRole("group", { name: "Games" }));
  await expect(last).toBeInViewport({ ratio: 0.9 });
  await expect.poll(async () => inked(await pixelsOf(last))).toBeGreaterThan(0.02);
});

test("the on-screen keyboard hides neither the prompt nor its field", async ({ page }) => {
  await uploadPets(page);
  await answer(page, "Yes", "No", "No");
  await uploadText(page, "", "empty.txt");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByRole("textbox").fill("ca");
  for (const size of [
    { width: 320, height: 260 },
    { width: 568, height: 130 },
  ]) {
    await page.setViewportSize(size);
    await expect(page.getByRole("textbox")).toBeInViewport({ ratio: 1 });
    await expect(prompt(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect.poll(async () => inked(await pixelsOf(prompt(page)))).toBeGreaterThan(0.05);
    await expect(page.getByRole("textbox")).toBeFocused();
    await expect(page.getByRole("textbox")).toHaveValue("ca");
  }
});

test("a very long question scrolls, with the answers still on screen", async ({ page }) => {
  await uploadText(page, `Q:${"Is it very long, ".repeat(300)}${"x".repeat(300)}?\nA:a\nA:b\n`);
  await expect(prompt(page)).toContainText("Is it very long");
  await expect(button(page, "Yes")).toBeInViewport({ ratio: 1 });
  await expectRoundDrawn(page);
  const words = page.getByRole("group", { name: "What the game says" });
  await dragUp(page, words);
  await expect.poll(() => words.evaluate((element) => element.scrollTop)).toBeGreaterThan(50);
});

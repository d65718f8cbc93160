// docs/classroom.md, followed by a teacher and three pupils, each in a browser of their own.
import axe from "axe-core";
import jsQR from "jsqr";

import { expect, test, watchContext } from "./support/fixtures.js";
import { answer, button, download, open, prompt, ready, saved, teach } from "./support/game.js";
import { pixelsOf } from "./support/pixels.js";
import { showDecks } from "./support/storage.js";

const animals =
  "lion, frog, shark, eagle, snake, bee, spider, whale, penguin, octopus, snail, bat, elephant, " +
  "giraffe, zebra, kangaroo, crocodile, turtle, owl, duck, salmon, crab, butterfly, ant, worm, " +
  "dolphin, cow, rabbit, wolf";

/** The link that a camera reads on the screen. */
async function scan(page) {
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const read = async () => {
    const { data, width, height } = await pixelsOf(page.getByRole("img", { name: "QR code" }));
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };
  await expect.poll(read).toBe(link);
  return link;
}

async function expectAccessible(page) {
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run({ preload: false }))).violations).toEqual([]);
}

async function handIn(page, link, { name, first, thing, question }) {
  await page.goto(link);
  await ready(page);
  await expect(prompt(page)).toContainText("Does it have a backbone?");
  await answer(page, first);
  while (!(await page.getByRole("textbox").isVisible())) await answer(page, "No");
  await teach(page, thing, question);
  await saved(page);
  await showDecks(page);
  await button(page, "Hand in Animals").click();
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await button(page, "Show the code").click();
  return scan(page);
}

test("a list is handed out, taught, handed in and merged", async ({
  page,
  context,
  server,
  browser,
  faults,
}) => {
  test.slow();
  await open(page, server);
  await showDecks(page);
  await button(page, "From a list").click();
  await page.getByRole("textbox", { name: "Things" }).fill(animals);
  await page.getByRole("textbox", { name: "Deck name" }).fill("Animals");
  await button(page, "Tick from a topic").click();
  await button(page, "Animals").click();
  await page.getByRole("searchbox").fill("jellyf");
  await page.getByRole("checkbox", { name: "a jellyfish", exact: true }).click();
  await expectAccessible(page);
  await button(page, "Done (30)").click();
  await button(page, "Make the deck").click();
  await expect(prompt(page)).toContainText("Does it have a backbone?");
  await showDecks(page);
  await button(page, "Share Animals").click();
  const link = await scan(page);
  await button(page, "Close").click();

  const codes = [];
  for (const pupil of [
    { name: "Sam", first: "Yes", thing: "a newt", question: "Does it keep its tail?" },
    { name: "Kim", first: "No", thing: "a leech", question: "Does it suck blood?" },
    { name: "Lee", first: "Yes", thing: "a newt", question: "Does it keep its tail?" },
  ]) {
    const device = await browser.newContext();
    watchContext(device, faults);
    codes.push(await handIn(await device.newPage(), link, pupil));
    await device.close();
  }

  for (const [index, code] of [...codes, codes[0]].entries()) {
    const tab = await context.newPage();
    await tab.goto(code);
    await expect(tab.getByText(`from ${Math.min(index + 1, 3)} hand-in`)).toBeAttached();
    await tab.close();
  }
  await page.reload();
  await showDecks(page);
  await button(page, "Merge 3 hand-ins into Animals").click();
  const newt = page.getByRole("checkbox", { name: /New thing: “(a )?newt”/ });
  await expect(newt).toHaveAttribute("aria-description", /From (Sam, Lee|Lee, Sam)/);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Merge \(/ }).click();
  const things = (await download(page)).match(/^A:.*/gm);
  expect(things).toHaveLength(32);
  expect(things.filter((thing) => /newt|leech/.test(thing))).toHaveLength(2);
  await button(page, "Share Animals").click();
  await scan(page);
});

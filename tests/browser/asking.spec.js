// The player's turn to ask, today's thing, and what lasts between visits.
import { expect, test } from "./support/fixtures.js";
import * as game from "./support/game.js";
import { teachPet } from "./support/storage.js";

const { answer, button, chooseGame, open, prompt, reply } = game;
const field = (page) => page.getByRole("textbox");

test("a round is asked by keyboard alone, and a reload resumes it", async ({ page, server }) => {
  await open(page, server);
  await button(page, "You guess").press("Enter");
  await expect(field(page)).toBeFocused();
  await page.keyboard.type("can this thing fly\n");
  await expect(prompt(page)).toContainText("Can it fly?");
  await expect(field(page)).toBeFocused();
  await page.keyboard.type("dose it start with q\n");
  await expect(prompt(page)).toContainText("Does its name start with “q”?");
  const answers = await page.getByRole("listitem").allTextContents();
  expect(answers).toHaveLength(2);
  await page.keyboard.type("is it bigger th");
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveText(answers);
  await expect(field(page)).toHaveValue("is it bigger th");
});

test("a misread question is taken back, and the descriptions answer", async ({ page, server }) => {
  await open(page, server);
  await button(page, "You guess").click();
  await page.getByRole("radio", { name: "Medium" }).click();
  await reply(page, "has it got a zipper");
  await expect(prompt(page)).toContainText("Does it have a zipper?");
  await button(page, "That's not what I asked").click();
  await expect(page.getByText("20 turns left")).toBeVisible();
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

  test("today's thing is the native game's, is played once, and copies", async ({
    page,
    server,
  }) => {
    await page.clock.setFixedTime(new Date("2026-02-28T20:00:00Z"));
    await open(page, server);
    await chooseGame(page, "Today's thing");
    await reply(page, "Is it alive?");
    await page.reload();
    // tests/smart/asking_test.cpp expects the same thing of this date.
    await reply(page, "carrot");
    await expect(prompt(page)).toContainText("You got it in 2 turns!");
    await page.reload();
    await button(page, "Share").click();
    await expect(button(page, "Copied!")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `Twenty Questions, Mar 1, 2026\n🟦🎯\nGot it in 2 of 20 · 🔥 1 day\n${server.address()}`,
    );
    await expect(button(page, "You 1 · Computer 0")).toBeVisible();

    await expect(page.getByText("Come back tomorrow")).toBeAttached();
    await page.clock.setFixedTime(new Date("2026-03-01T20:00:00Z"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(page.getByText("today's new thing")).toBeAttached();
  });
});

test("the score and the lessons reach another tab", async ({ page, server, context }) => {
  await open(page, server);
  await game.uploadPets(page);
  const other = await context.newPage();
  await open(other, server);
  await teachPet(page, "cat");
  await answer(page, "Play again", "No", "No", "Yes");
  await expect(button(other, "You 1 · Computer 1")).toBeVisible();
  await other.reload();
  await button(other, "You 1 · Computer 1").click();
  await expect(other.getByRole("dialog").getByRole("listitem")).toHaveText(["cat"]);
});

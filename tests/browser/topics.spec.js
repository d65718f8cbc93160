// Topics, and the links that invite a player to one.
import { expect, test } from "./support/fixtures.js";
import {
  answer,
  button,
  chooseGame,
  open,
  prompt,
  ready,
  reply,
  uploadPets,
} from "./support/game.js";

test.use({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });

test("a topic is one tap from the first screen, and a second tap leaves it", async ({
  page,
  server,
}) => {
  await open(page, server);
  await button(page, "Animals").tap();
  await expect(page.getByText("Think of an animal")).toBeVisible();
  await button(page, "Animals").press("Enter");
  await expect(page.getByText("Think of anything")).toBeVisible();
});

test("?topic= opens Anything at once, and a reload goes on", async ({ page, server }) => {
  await page.route("**/anything.about*", (route) => route.abort());
  await open(page, server);
  await uploadPets(page);
  await open(page, server, "/?topic=Places.");
  await expect(button(page, "Places in Anything: change game")).toBeVisible();
  await expect(page).toHaveURL(server.address());
  await answer(page, "No");
  const asked = await prompt(page).textContent();
  await page.reload();
  await ready(page);
  await expect(prompt(page)).toHaveText(asked);
});

test("a friend's link starts You guess on their thing", async ({ page, server, browser }) => {
  await open(page, server);
  await chooseGame(page, "Guess my thing");
  await page.getByRole("textbox").fill("penguin");
  await page.keyboard.press("Enter");
  await expect(button(page, "Share")).toBeFocused();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/\/\?thing=\d+$/);

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(prompt(friend)).toContainText("Your friend has picked a thing");
  await expect(friend.locator("body")).not.toContainText("penguin");
  await reply(friend, "a penguin");
  await expect(prompt(friend)).toContainText("You got it in 1 turn!");
  await friend.close();
});

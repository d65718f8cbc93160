import { expect, test } from "./support/fixtures.js";
import { answer, button, download, open, prompt, tab, uploadPets } from "./support/game.js";

test.beforeEach(({ page, server }) => open(page, server));

test("a whole lesson needs only the keyboard, and the focus is never lost", async ({ page }) => {
  const { keyboard } = page;
  await uploadPets(page);
  await keyboard.type("ynu");
  await expect(prompt(page)).toHaveText("Can it fly?");
  await keyboard.type("5n");
  await expect(page.getByRole("textbox")).toBeFocused();
  await keyboard.type("bunny 1\nDoes it hop?\n");
  await expect(button(page, "Yes")).toBeFocused();
  await expect(button(page, "Yes")).toHaveCSS("outline-style", "solid");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(button(page, "Play again")).toBeFocused();
  expect(await download(page)).toContain("Q:Does it hop?\nA:mouse\nA:bunny 1\n");
});

test("1 to 5 give the five replies", async ({ page }) => {
  await page.keyboard.type("12345");
  const replies = [/ yes$/, / probably$/, / don't know$/, / probably not$/, / no$/];
  await expect(page.getByRole("listitem")).toHaveText(replies);
});

test("the keys that the buttons show run in their order", async ({ page }) => {
  await page.keyboard.type("qwer");
  const replies = [/ probably$/, / sometimes$/, / don't know$/, / probably not$/];
  await expect(page.getByRole("listitem")).toHaveText(replies);
});

test("a held key or a double click answers once", async ({ page }) => {
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("y");
  await page.keyboard.up("y");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await button(page, "No").focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await button(page, "Yes").dblclick();
  await expect(page.getByRole("listitem")).toHaveCount(3);
});

/** Presses a key twice, `apart` milliseconds by the events' own clock, however busy the machine. */
async function pressTwice(page, key, apart) {
  const devTools = await page.context().newCDPSession(page);
  const [text, windowsVirtualKeyCode] = key === "Enter" ? ["\r", 13] : [" ", 32];
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + apart / 1000]) {
    const event = { key, timestamp, windowsVirtualKeyCode };
    await devTools.send("Input.dispatchKeyEvent", { ...event, type: "keyDown", text });
    await devTools.send("Input.dispatchKeyEvent", { ...event, type: "keyUp" });
  }
}

async function reachTypedQuestion(page) {
  await uploadPets(page);
  await page.keyboard.type("ynnbunny\nDoes it hop?");
}

test("Enter pressed twice on the typed question doesn't answer it", async ({ page }) => {
  await reachTypedQuestion(page);
  await pressTwice(page, "Enter", 120);
  await expect(button(page, "Yes")).toBeFocused();
  await page.keyboard.press("n");
  expect(await download(page)).toContain("Q:Does it hop?\nA:mouse\nA:bunny\n");
});

test("an Enter that comes after time to read does answer", async ({ page }) => {
  await reachTypedQuestion(page);
  await pressTwice(page, "Enter", 30_000);
  expect(await download(page)).toContain("Q:Does it hop?\nA:bunny\nA:mouse\n");
});

for (const key of ["Enter", " "]) {
  test(`"${key}" pressed twice on the last answer doesn't skip the ending`, async ({ page }) => {
    await uploadPets(page);
    await page.keyboard.type("yy");
    await button(page, "Yes").focus();
    await pressTwice(page, key, 120);
    await expect(button(page, "Play again")).toBeFocused();
  });
}

test("a held key doesn't go on into the field that it brought", async ({ page }) => {
  await uploadPets(page);
  await page.keyboard.type("yn");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("n");
  await page.keyboard.up("n");
  await page.keyboard.type("newt");
  await expect(page.getByRole("textbox")).toHaveValue("newt");
});

test("the browser keeps its own shortcuts", async ({ page }) => {
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const key of ["Tab", "F6", "F12", "Control+l", "Control+n", "Control+1", "Alt+y", "y"]) {
    await page.keyboard.press(key);
  }
  expect(await page.evaluate(() => window.taken)).toEqual(["y"]);
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("arrows move between tabs, and a dialog gives the focus back", async ({ page }) => {
  await tab(page, "Play").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(tab(page, "Decks")).toBeFocused();
  await expect(tab(page, "Decks")).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("ArrowRight");

  const opener = button(page, "Anything: change game");
  await opener.press("Enter");
  await expect(page.getByRole("dialog").locator(":focus")).toHaveCount(1);
  await page.keyboard.press("y");
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
  await expect(page.getByText("Question 1", { exact: true })).toBeVisible();
});

test("an input method and paste both type", async ({ page, context }) => {
  await uploadPets(page);
  await answer(page, "Yes", "No", "No");
  const devTools = await context.newCDPSession(page);
  await devTools.send("Input.imeSetComposition", {
    text: "ねこ",
    selectionStart: 2,
    selectionEnd: 2,
  });
  // This Enter only ends the composition.
  await devTools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await devTools.send("Input.insertText", { text: "猫" });
  await expect(page.getByRole("textbox")).toHaveValue("猫");
  for (const key of ["Control+a", "Control+c", "Enter", "Control+v"])
    await page.keyboard.press(key);
  await page.keyboard.type("?\ny");
  expect(await download(page)).toContain("Q:猫?\nA:猫\nA:mouse\n");
});

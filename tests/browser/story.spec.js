// The main job, end to end.
import { readFileSync } from "node:fs";

import { expect, sharedFile, test } from "./support/fixtures.js";
import * as game from "./support/game.js";

const { answer, button, download, open, pets, prompt, reply, saved, teach } = game;

/** Balanced, with the blemishes of a real file: stray blanks, and no final newline. */
function crowdTree(depth, name = "x") {
  if (depth === 0) return `A:thing ${name} `;
  return `Q:Is it ${name}?\n${crowdTree(depth - 1, `${name}y`)}\n${crowdTree(depth - 1, `${name}n`)}`;
}

const files = {
  "a large tree": () => Buffer.from(crowdTree(13)),
  "animals.txt": () => readFileSync(sharedFile("animals.txt")),
};

for (const [name, read] of Object.entries(files)) {
  test(`${name} is taught, and has its lesson offline in a new browser`, async ({
    server,
    startBrowser,
  }) => {
    const buffer = read();
    const lines = buffer.toString().split("\n");
    const leaf = lines.findIndex((line) => line.startsWith("A:"));
    const first = await startBrowser();
    let page = await first.newPage();
    await open(page, server);
    await game.uploadFile(page, { name: "animals.txt", mimeType: "text/plain", buffer });
    for (const question of lines.slice(0, leaf)) {
      await expect(prompt(page)).toHaveText(question.slice(2));
      await button(page, "Yes").click();
    }
    await expect(prompt(page)).toContainText(`happen to be ${lines[leaf].slice(2).trim()}?`);
    await answer(page, "No");
    await teach(page, "quokka", "Does it smile?");
    await saved(page);
    await game.keptOffline(page);
    await first.close();
    await server.stop();

    page = await (await startBrowser()).newPage();
    await open(page, server);
    await expect(prompt(page)).toHaveText(lines[0].slice(2));
    lines.splice(leaf, 0, "Q:Does it smile?", "A:quokka");
    expect(await download(page)).toBe(`${lines.join("\n")}\n`);
  });
}

test("a first visit asks at once, and a deck can start from nothing", async ({ page, server }) => {
  await open(page, server);
  await expect(page.getByText("Think of anything")).not.toHaveCount(0);
  await expect(page.getByRole("radio", { name: "Smart" })).toBeChecked();
  await page.getByRole("button", { name: "Start from scratch" }).click();
  await expect(prompt(page)).toHaveText("Would your object happen to be computer?");
  await answer(page, "Yes");
  await expect(prompt(page)).toHaveText("I win!");
  await expect(page.getByText("You 0 · Computer 1")).toBeVisible();
});

test("a reload returns to the same question, and Undo still works", async ({ page, server }) => {
  await open(page, server);
  await game.uploadPets(page);
  await answer(page, "No", "No", "No");
  await teach(page, "spoon", "Is it metal?");
  await saved(page);
  await answer(page, "Play again", "Yes", "No");
  await page.reload();
  await expect(prompt(page)).toHaveText("Would your object happen to be mouse?");
  await expect(page.getByRole("listitem")).toHaveText(["Is it an animal? yes", "Can it fly? no"]);
  await answer(page, "Undo");
  await expect(prompt(page)).toHaveText("Can it fly?");
});

test("an upload survives a reload that comes at once", async ({ page, server }) => {
  await open(page, server);
  for (let count = 0; count < 3; count++) {
    await prompt(page).evaluate((status) => {
      new MutationObserver(() => setTimeout(() => location.reload())).observe(status, {
        childList: true,
      });
    });
    const reloaded = page.waitForEvent("load");
    await game.uploadText(page, `Q:Is it number ${count}?\nA:one\nA:other\n`);
    await reloaded;
    await expect(prompt(page)).toHaveText(`Is it number ${count}?`);
  }
});

test("a blank reply is asked for again, and any text is kept as typed", async ({
  page,
  server,
}) => {
  const odd = 'ёж ##1 %s <b> \\ " 🦔';
  await open(page, server);
  await game.uploadPets(page);
  await answer(page, "Yes", "No", "No");
  for (const text of [odd, `${odd}?`]) {
    const asked = await prompt(page).textContent();
    await page.getByRole("textbox", { name: asked }).fill("  ");
    await page.keyboard.press("Enter");
    await expect(page.getByText("Type something first")).toBeVisible();
    await expect(prompt(page)).toHaveText(asked);
    await reply(page, text);
  }
  await answer(page, "No", "Play again", "Yes", "No");
  await expect(prompt(page)).toHaveText(`${odd}?`);
  expect(await download(page)).toBe(pets.replace("A:mouse", `Q:${odd}?\nA:mouse\nA:${odd}`));
});

test("a bad file is refused with its line and cause, and the round goes on", async ({
  page,
  server,
}) => {
  await open(page, server);
  await game.uploadPets(page);
  await answer(page, "Yes");
  for (const [text, cause] of [
    ["", /empty/],
    ["\x00\x01\x02\x03\x00\x00\x00\x7f", /binary|not text/i],
    ["Q:One?\nQ:Two?\nA:a\n", /line 2.*cut short/],
    ["Q:One?\nX:a\nA:b\n", /line 2/],
    ["Q:One?\nA:a\nA:b\nA:c\n", /line 4/],
  ]) {
    await game.uploadText(page, text, "bad.txt");
    await expect(page.getByRole("alert")).toHaveText(cause);
    await expect(prompt(page)).toHaveText("Can it fly?");
  }
  expect(await download(page)).toBe(pets);
});

test("a dropped file is played", async ({ page, server }) => {
  await open(page, server);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "pets.txt"));
    return transfer;
  }, pets);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(prompt(page)).toHaveText("Is it an animal?");
  await expect(page.getByRole("radio", { name: "Classic" })).toBeChecked();
});

test("a chain 100,000 deep loads, plays, saves and is let go", async ({ page, server }) => {
  const links = Array.from({ length: 100_000 }, (_, n) => `Q:Is it ${n}?\nA:number ${n}\n`);
  const chain = `${links.join("")}A:more\n`;
  await open(page, server);
  await game.uploadText(page, chain, "chain.txt");
  await expect(prompt(page)).toHaveText("Is it 0?");
  await answer(page, "No", "Yes", "No");
  await teach(page, "one", "Is it a word?");
  expect(await download(page)).toBe(chain.replace("A:number 1\n", "Q:Is it a word?\nA:one\n$&"));
  await game.uploadPets(page);
});

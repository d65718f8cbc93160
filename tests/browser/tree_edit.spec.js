// Mending a tree: edits, their undoing and storing, health and rebuilding.
import { createRequire } from "node:module";

import { expect, test } from "./support/fixtures.js";
import {
  button,
  download,
  open,
  pets,
  prompt,
  ready,
  saved,
  tab,
  uploadText,
} from "./support/game.js";
import { dialog, explore, item, outline, pane, selection, useTool } from "./support/tree.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const untidy =
  "Q:Is it big?\nQ:Is it big?\nA:whale\nA:cta\nQ:Does it swim\nA:fish\nQ:Does it purr?\nA:cta\nA:rat\n";

const field = (page, name) => page.getByRole("textbox", { name });
const fact = (page, question) => dialog(page).getByRole("group", { name: question });

async function submit(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

test("each kind of edit is made, undone, redone and stored", async ({ page, server }) => {
  await explore(page, server);
  const states = [pets];
  const expectChange = async (from, to) => {
    states.push(states.at(-1).replace(from, to));
    expect(await download(page)).toBe(states.at(-1));
  };

  await useTool(page, "mouse", "Reword");
  await submit(page, "New wording", "ёж ##1 %s <b>");
  await expectChange("mouse", "ёж ##1 %s <b>");
  await useTool(page, "wheels", "Swap branches");
  await expectChange("A:bicycle\nA:teapot", "A:teapot\nA:bicycle");
  await useTool(page, "teapot", "Add a thing");
  await submit(page, "New thing", "cup");
  await expect(field(page, "New question")).toBeFocused();
  await page.getByRole("radio", { name: "No for it" }).click();
  await submit(page, "New question", "Has it a spout?");
  await expectChange("A:teapot", "Q:Has it a spout?\nA:teapot\nA:cup");
  await useTool(page, "parrot", "Remove");
  await button(page, "Remove it").click();
  await expectChange("Q:Can it fly?\nA:parrot\n", "");
  await useTool(page, "spout", "Remove");
  await expect(dialog(page)).toContainText("and the 2 answers beneath it");
  await button(page, "Remove it").click();
  await expectChange(/Q:Does it have wheels.*A:cup\n/s, "");

  for (const state of states.slice(0, -1).reverse()) {
    await button(page, "Undo").press("Enter");
    expect(await download(page)).toBe(state);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  for (const state of states.slice(1)) {
    await page.keyboard.press("Control+Y");
    expect(await download(page)).toBe(state);
  }

  await saved(page);
  await page.reload();
  await ready(page);
  expect(await download(page)).toBe(states.at(-1));
});

test("a blank wording is refused, and a missing mark gets only a hint", async ({
  page,
  server,
}) => {
  await explore(page, server);
  await useTool(page, "Can it fly?", "Reword");
  await submit(page, "New wording", "   ");
  await expect(page.getByRole("alert")).toHaveText("Type the question first.");
  await field(page, "New wording").fill("Has it wings");
  await expect(dialog(page)).toContainText("question mark");
  await button(page, "Save").click();
  await expect(item(page, "wings")).toHaveAccessibleName("yes: Has it wings");
});

test("a corrected fact follows its thing, and can be undone", async ({ page, server }) => {
  await explore(page, server);
  await useTool(page, "mouse", "Facts");
  await expect(button(fact(page, "Can it fly?"), "No for mouse")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expect(button(fact(page, "wheels"), "Not known for mouse")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await button(fact(page, "wheels"), "Yes for mouse").click();
  await expect(fact(page, "wheels")).toContainText("100% say yes");
  await button(page, "Close").click();

  await useTool(page, "mouse", "Reword");
  await submit(page, "New wording", "toy mouse");
  await useTool(page, "toy mouse", "Facts");
  await expect(fact(page, "wheels")).toContainText("100% say yes");
  await page.keyboard.press("Escape");
  await button(page, "Undo").press("Enter");
  await button(page, "Undo").press("Enter");
  await useTool(page, "mouse", "Facts");
  await expect(button(fact(page, "wheels"), "Not known for mouse")).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});

test("health counts the tree, and its lists shrink as they are mended", async ({
  page,
  server,
}) => {
  await explore(page, server, untidy);
  await pane(page, "Health").click();
  for (const figure of ["Nodes: 9", "Things: 4", "Height: 3", "Mean depth: 2.40"]) {
    await expect(page.getByText(figure)).toBeAttached();
  }
  await expect(page.getByRole("img", { name: "Answers by depth. 2: 3; 3: 2" })).toBeVisible();

  await button(page, "No question mark: 1").click();
  await page.getByRole("option", { name: "Does it swim" }).click();
  await button(page, "Reword").click();
  await submit(page, "New wording", "Does it swim?");
  await expect(page.getByText("Nothing to mend here.")).toBeAttached();
  await button(page, "Back").press("Enter");

  await button(page, "Asked twice on one path: 1").click();
  await expect(page.getByRole("option")).toHaveAccessibleName("Is it big?: yes");
  await button(page, "Back").press("Enter");

  await button(page, "Repeated things: 1").click();
  await button(page, "cta: 2 places").press("Enter");
  await page.getByRole("option", { name: "cta: no, no, yes" }).press("Enter");
  await button(page, "Reword").click();
  await field(page, "New wording").fill("cat");
  await button(page, "Save in all 2 places").click();
  expect(await download(page)).toBe(untidy.replaceAll("cta", "cat").replace("swim", "swim?"));
});

test("a rebuild shows its gain, and opens as a new deck", async ({ page, server }) => {
  await explore(page, server, untidy);
  await pane(page, "Health").click();
  await button(page, "Rebuild a shallower tree").click();
  await expect(dialog(page)).toContainText("Mean depth: 2.40 before, 2.25 after");
  await expect(dialog(page)).toContainText("Greatest depth: 3 before, 3 after");
  await button(page, "Open as a new deck").click();
  await expect(page.getByRole("button", { name: "pets (rebuilt)" }).first()).toBeVisible();
  expect(await download(page)).toBe(
    "Q:Is it big?\nA:whale\nQ:Does it swim\nA:fish\nQ:Does it purr?\nA:cta\nA:rat\n",
  );
});

test("a tree of names is shown and edited", async ({ page, server }) => {
  await open(page, server);
  await uploadText(page, "Maria,F,9\nDavid,M,8\nZoe,F,7\n", "names.txt");
  await expect(prompt(page)).toContainText("Maria");
  await tab(page, "Tree").click();
  await useTool(page, "David", "Add a name");
  await submit(page, "New name", "Álvaro");
  await expect(selection(page)).toContainText("Álvaro");
  await useTool(page, "Zoe", "Reword");
  await submit(page, "New wording", "Zoë");
  await useTool(page, "David", "Remove");
  await button(page, "Remove it").click();
  expect(await outline(page)).toEqual(["Maria", "before: Álvaro", "after: Zoë"]);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1280, 720],
]) {
  test(`at ${width} by ${height}, every view passes axe and has targets of 44 px`, async ({
    page,
    server,
  }) => {
    await page.setViewportSize({ width, height });
    await explore(page, server, untidy);
    const axe = createRequire(import.meta.url)("axe-core");
    await page.evaluate(axe.source);
    const check = async () => {
      const faults = await page.evaluate(async () => {
        const { violations } = await globalThis.axe.run({ preload: false });
        const small = [
          ...document.querySelectorAll("button, input:not([type=file]), .control"),
        ].filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44);
        return [
          ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          ...small.map((control) => control.outerHTML),
        ];
      });
      expect(faults).toEqual([]);
    };

    await check();
    for (const tool of ["Reword", "Facts", "Add a thing", "Remove", "Path"]) {
      await useTool(page, "whale", tool);
      await check();
      await page.keyboard.press("Escape");
    }
    await page.getByRole("searchbox").fill("cta");
    await check();
    await pane(page, "Health").click();
    await check();
    await button(page, "View and export").click();
    await check();
  });
}

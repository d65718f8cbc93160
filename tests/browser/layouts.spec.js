// Other programs' files, the strict check, and the tree beside a game.
import { expect, test } from "./support/fixtures.js";
import { answer, button, download, open, pets, prompt, tab, teach } from "./support/game.js";
import { uploadFile, uploadPets, uploadText } from "./support/game.js";
import { showDecks } from "./support/storage.js";
import { pane } from "./support/tree.js";

const birds = "Q:Does it fly?\nQ:Is it awake at night?\nA:an owl\nA:a robin\nA:a badger\n";
const layout = (name) => `tests/fixtures/layouts/${name}`;

test("a note says how another program's file was understood", async ({ page, server }) => {
  await open(page, server);
  await uploadFile(page, layout("named-branches.xml"));
  await expect(page.getByRole("log")).toContainText(
    /another program's XML.*'Is it awake at night\?' is yes for 'an owl'/,
  );
  expect(await download(page)).toBe(birds);
});

test("the order is asked for where branches only have places", async ({ page, server }) => {
  await open(page, server);
  await uploadFile(page, layout("left-right.json"));
  await expect(prompt(page)).toContainText(/a badger.*Does it fly\?/);
  await answer(page, "No");
  await expect(page.getByRole("log")).toContainText("'left' and 'right'");
  expect(await download(page)).toBe(birds);
});

test("the deepest XML and JSON are read on the page's small stack", async ({ page, server }) => {
  await open(page, server);
  const xml = `${"<q t='Big?'><no>ant</no><yes>".repeat(999)}cow${"</yes></q>".repeat(999)}`;
  await uploadText(page, xml, "deep.xml");
  await expect(prompt(page)).toContainText("Big?");
  const json = `${'{"q":"Red?","no":"ant","yes":'.repeat(50_000)}"fox"${"}".repeat(50_000)}`;
  await uploadText(page, json, "deep.json");
  await expect(prompt(page)).toContainText("Red?");
});

test("a deck is saved as JSON", async ({ page, server }) => {
  await open(page, server);
  await uploadPets(page);
  await showDecks(page);
  await page.getByRole("button", { name: /^Save pets/ }).click();
  await button(page, "More formats").click();
  const started = page.waitForEvent("download");
  const json = await download(page, "JSON");
  expect((await started).suggestedFilename()).toBe("pets.json");
  expect(JSON.parse(json).yes.no).toEqual({ answer: "mouse" });
});

test("Health lists what a marker would fail in an uploaded file", async ({ page, server }) => {
  await open(page, server);
  await uploadText(page, "Q:Big?\n\na:cow\nA:null\n");
  await expect(prompt(page)).toContainText("Big?");
  await tab(page, "Tree").click();
  await pane(page, "Health").click();
  await page.getByRole("button", { name: /^Strict check/ }).click();
  await expect(page.getByRole("listitem")).toHaveText([
    /^Line 2: the line is blank/,
    /^Line 3: 'a:cow' has its marker in lower case/,
    /^Line 4: the text is 'null'/,
  ]);

  await uploadPets(page);
  await tab(page, "Tree").click();
  await pane(page, "Health").click();
  await page.getByRole("button", { name: /^Strict check/ }).click();
  await expect(page.getByText("Nothing to mend here.")).toBeVisible();
});

test("a small tree and its text grow beside a Classic game", async ({ page, server }) => {
  const panel = page.getByRole("region", { name: "The tree and its file" });
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, server);
  await expect(panel).toBeHidden();
  await uploadPets(page);
  await expect(panel.getByRole("img")).toBeVisible();
  await expect(panel.getByText(/^[QA]:/)).toHaveText(pets.trim().split("\n"));

  await answer(page, "Yes", "No", "No");
  await teach(page, "cat", "Does it purr?");
  await expect(panel.getByText(/\(new\)$/)).toHaveText(["Q:Does it purr? (new)", "A:cat (new)"]);
  await button(page, "Undo").click();
  await expect(panel.getByText(/^[QA]:/)).toHaveCount(7);

  await page.getByRole("radio", { name: "Smart" }).click();
  await expect(panel).toBeHidden();
  await page.getByRole("radio", { name: "Classic" }).click();
  await expect(panel).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(panel).toBeHidden();
});

// The other games, Smart mode, and the conversation that teaches.
import { expect, test } from "./support/fixtures.js";
import * as game from "./support/game.js";

const { answer, button, download, open, pets, prompt, reply, teach, uploadPets, uploadText } = game;
const choose = game.chooseGame;

async function refuseUntilTyping(page) {
  while (!(await page.getByRole("textbox").count())) await button(page, "No").click();
}

test.beforeEach(({ page, server }) => open(page, server));

test("each tree game speaks in its own words", async ({ page }) => {
  for (const [title, asked] of [
    ["Twenty Questions", "I lose. What is your object?"],
    ["Knowledge base", "What was your object?"],
    ["N-Questions", "I lose. What is your object?"],
    ["Animals", "What animal were you thinking of?"],
  ]) {
    await choose(page, title);
    await expect(button(page, `${title}: change game`)).toBeVisible();
    await refuseUntilTyping(page);
    await expect(prompt(page)).toHaveText(asked);
    await answer(page, "Start over");
  }
  await refuseUntilTyping(page);
  await reply(page, "An okapi.");
  await reply(page, "Is it rare?");
  await expect(prompt(page)).toHaveText("What is the correct answer for an okapi?");
  await answer(page, "Yes");
  expect(await download(page)).toContain("Q:Is it rare?\nA:okapi\n");
});

test("the name game closes in, gives up and learns", async ({ page }) => {
  await choose(page, "Rumpelstiltskin");
  await expect(page.getByText("2,000 names left")).toBeVisible();
  await uploadText(page, "Maria\nDavid\nZoe\nElla\n", "names.txt");
  await expect(prompt(page)).toHaveText("Is it Maria, or does it come before or after?");
  await answer(page, "Before", "After");
  await expect(page.getByText("David to Maria")).toBeVisible();
  await expect(page.getByText("1 name left")).toBeVisible();
  await answer(page, "After");
  await reply(page, "Álvaro");
  await expect(page.getByText("but Álvaro comes before David")).toBeVisible();
  expect(await download(page)).toBe("Maria\nDavid\nÁlvaro\nElla\nZoe\n");
});

test("a sorted list of names offers to be rebalanced", async ({ page }) => {
  await uploadText(page, "Ann\nBob\nCy\nDee\nEd\nFay\nGus\n", "names.txt");
  await expect(prompt(page)).toContainText("Is it Ann,");
  await page.getByRole("button", { name: "Rebalance" }).click();
  await expect(prompt(page)).toContainText("Is it Dee,");
});

test("a file with no markers asks which branch comes first", async ({ page }) => {
  await uploadText(page, "Does it bark?\ndog\ncat\n", "mine.txt");
  await expect(prompt(page)).toHaveText("Think of “dog”. Does it bark?");
  await answer(page, "Yes");
  expect(await download(page)).toBe("Q:Does it bark?\nA:dog\nA:cat\n");
});

test("teaching offers, hints without rewriting, and can be taken back", async ({ page }) => {
  await uploadPets(page);
  await answer(page, "Yes", "No", "No");
  await page.getByRole("textbox").fill("a Parots");
  await answer(page, "parrot");
  await expect(page.getByText("We parted at “Can it fly?”: you said no")).toBeVisible();
  await page.getByRole("textbox").fill("wheel");
  await expect(button(page, "Does it have wheels?")).toBeVisible();
  await reply(page, "Can it talk");
  await expect(page.getByText("no question mark")).toBeVisible();
  await answer(page, "Yes");
  expect(await download(page)).toContain("Q:Can it talk\nA:parrot\nA:mouse\n");
  await expect(page.getByText("You 1 · Computer 0")).toBeVisible();

  await answer(page, "Undo", "Undo");
  await expect(page.getByRole("textbox")).toHaveValue("Can it talk");
  await expect(page.getByText("You 0 · Computer 0")).toBeVisible();
  expect(await download(page)).toBe(pets);
});

/** Thinks of a parrot, but says that it can't fly, until the game ends or asks for typing. */
async function misdescribeParrot(page) {
  while (await button(page, "Yes").count()) {
    const yes = /animal|parrot|Keep going/.test(await prompt(page).textContent());
    await answer(page, yes ? "Yes" : "No");
  }
}

test("Smart mode survives a wrong reply, and lets the difference be settled", async ({ page }) => {
  await uploadPets(page);
  await page.getByRole("radio", { name: "Smart" }).check();
  await misdescribeParrot(page);
  await expect(prompt(page)).toHaveText("I win!");
  await expect(page.getByText("You said no. I believed yes.")).toBeVisible();
  await button(page, "Make it no: Can it fly?").click();
  await answer(page, "Play again");
  await misdescribeParrot(page);
  await expect(prompt(page)).toHaveText("I win!");
  await expect(page.getByText("I believed yes.")).toHaveCount(0);

  expect(await download(page)).toBe(pets.replace("Can it fly?", "Is it parrot?"));
  await expect(page.getByRole("log")).toContainText("facts");
});

test("Smart mode takes six replies, and resumes after a reload", async ({ page }) => {
  await answer(page, "Yes", "Probably", "Don't know", "Probably not", "No", "Sometimes");
  const asked = await prompt(page).textContent();
  await page.reload();
  await expect(prompt(page)).toHaveText(asked);
  await expect(page.getByRole("listitem")).toHaveText([
    /yes$/,
    /probably$/,
    /don't know$/,
    /probably not$/,
    /no$/,
    /sometimes$/,
  ]);
});

test("Smart mode learns a new thing, and its extra questions can be skipped", async ({ page }) => {
  await refuseUntilTyping(page);
  await reply(page, "a gnomon");
  // Its own question, if it needs one, may come before the extra ones or after.
  let skips = 0;
  while (!(await button(page, "Play again").count())) {
    if (await page.getByRole("textbox").count()) {
      await reply(page, "Does it cast a useful shadow?");
      await answer(page, "Yes");
    } else {
      await answer(page, "Skip the rest");
      skips++;
    }
  }
  expect(skips).toBe(1);
  await expect(prompt(page)).toContainText("Now I know “a gnomon”");
  await game.saved(page);
  expect(await download(page)).toContain("A:a gnomon\n");
});

test("a Smart lesson is short, and stays saved", async ({ page }) => {
  await refuseUntilTyping(page);
  await reply(page, "a gnomon");
  const extraQuestions = async () => {
    let count = 0;
    while (!(await button(page, "Play again").count())) {
      if (await page.getByRole("textbox").count()) await reply(page, "Does it cast a shadow?");
      count += await button(page, "Skip the rest").count();
      await answer(page, "No");
    }
    return count;
  };
  const asked = await extraQuestions();
  expect(asked).toBeGreaterThanOrEqual(3);
  expect(asked).toBeLessThanOrEqual(6);
  await game.saved(page);
  await page.reload();
  expect((await download(page)).match(/^A:a gnomon$/gm)).toHaveLength(1);
});

test("Smart mode asks before it takes “dogs” for “a dog”", async ({ page }) => {
  await refuseUntilTyping(page);
  await reply(page, "dogs");
  await expect(prompt(page)).toHaveText("Do you mean a dog?");
  await answer(page, "No");
  await expect(page.getByText(/(about|So it was) “dogs”/)).toBeVisible();
  await answer(page, "Undo", "Yes");
  await expect(page.getByText(/about “a dog”/).first()).toBeVisible();
});

test("a guess of Smart mode can be nearly right", async ({ page }) => {
  while (!(await button(page, "Nearly").count())) await answer(page, "Yes");
  await expect(prompt(page)).toHaveText(/^Is it .+\?$/);
  await expect(page.getByRole("img")).toBeVisible();
  await answer(page, "Nearly");
  await page.reload();
  await expect(page.getByRole("listitem").last()).toHaveText(/nearly$/);
});

test("a lesson is given after Smart is switched off again", async ({ page }) => {
  await uploadPets(page);
  await page.getByRole("radio", { name: "Smart" }).check();
  await expect(button(page, "Probably")).toBeVisible();
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(button(page, "Probably")).toHaveCount(0);
  await answer(page, "No", "No", "No");
  await teach(page, "spoon", "Is it metal?");
  expect(await download(page)).toContain("Q:Is it metal?\nA:spoon\nA:teapot\n");
});

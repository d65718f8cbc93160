// Reading aloud, pictures and the share sheet, with stand-ins for what the system provides.
import { expect, test } from "./support/fixtures.js";
import { answer, button, open, prompt, uploadPets, uploadText } from "./support/game.js";

/** Runs in the page. A test browser has no voices, and a real one lists its own late. */
function addVoices() {
  let voices = [];
  window.heard = [];
  window.listVoices = (listed) => {
    voices = listed;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ voice, text }) => window.heard.push(`${voice.name}: ${text}`);
}

const remote = { name: "Cloud", lang: "en-US", localService: false, default: true };
const french = { name: "Amélie", lang: "fr-FR", localService: true, default: false };
const local = { name: "Local", lang: "en-GB", localService: true, default: false };

test("only an English voice on the device reads aloud", async ({ page, server }) => {
  await page.addInitScript(addVoices);
  await open(page, server);
  await uploadPets(page);
  await page.evaluate((voices) => window.listVoices(voices), [remote, french]);
  await answer(page, "Yes");
  await expect(button(page, "Read aloud")).toHaveCount(0);
  await page.evaluate((voices) => window.listVoices(voices), [remote, french, local]);
  await button(page, "Read aloud").click();
  await page.keyboard.type("nvy");
  await expect(prompt(page)).toHaveText("I win!");
  expect(await page.evaluate(() => window.heard)).toEqual([
    "Local: Can it fly?",
    "Local: no. Would your object happen to be mouse?",
  ]);
});

test("an emoji that would come apart is left out", async ({ page, server }) => {
  await open(page, server);
  const table = "thing,picture,Can it fly?\na griffin,🦅\u200d🦁,yes\na cat,🐈,no\n";
  await uploadText(page, table, "beasts.csv");
  await button(page, "Add deck").click();
  await page.getByRole("radio", { name: "Classic" }).check();
  await answer(page, "Yes");
  await expect(page.getByRole("img", { name: "a griffin", exact: true })).toBeVisible();
});

test("an ending goes to the share sheet, with the game's address", async ({ page, server }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => {
      window.shared = { text, active: navigator.userActivation.isActive };
    };
  });
  await open(page, server);
  await uploadPets(page);
  await answer(page, "Yes", "No", "Yes");
  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toEqual({
    text: `Twenty Questions guessed “mouse” in 3 questions. Can you beat it?\n${server.address()}`,
    active: true,
  });
});

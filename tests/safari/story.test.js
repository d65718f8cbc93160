// The main story in Safari's engine.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { PNG } from "pngjs";

import { StaticServer } from "../../scripts/site/server.js";
import { startLateHost } from "../browser/support/hosts.js";
import { skip, startWebKit, until } from "./webkit.js";

const pets = "Q:Is it an animal?\nQ:Can it fly?\nA:parrot\nA:mouse\nA:teapot\n";
const enter = "\uE007";

const control = (browser, name) => browser.find(`//*[contains(@class, "control")][.="${name}"]`);
const says = (browser, words) => browser.find(`//*[@id="mirror"]//*[contains(text(), "${words}")]`);
const asked = (browser, words) => browser.find(`//*[@role="status"][contains(., "${words}")]`);

/** By the keyboard, since two quick clicks on one spot count as one. */
async function press(browser, name) {
  // So do two quick presses of Enter, if the first has moved the focus.
  await setTimeout(400);
  await browser.send(`${await control(browser, name)}/value`, { text: enter });
}

async function answer(browser, prompt, name) {
  await asked(browser, prompt);
  await press(browser, name);
}

async function reply(browser, prompt, text) {
  await asked(browser, prompt);
  await browser.send(`${await browser.find("//input[@type='text']")}/value`, {
    text: text + enter,
  });
}

async function coloursUnder(browser, element) {
  const { data } = PNG.sync.read(
    Buffer.from(await browser.send(`${element}/screenshot`), "base64"),
  );
  return new Set(new Uint32Array(new Uint8Array(data).buffer)).size;
}

function drop(text, name) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

test("in Safari's engine", { skip }, async (t) => {
  const site = resolve(import.meta.dirname, "../../build/site");
  const server = await new StaticServer().mount("/twenty/", site).start();
  t.after(() => server.stop());
  const browser = await startWebKit(t);
  await browser.send("url", { url: server.address("/twenty/") });

  await t.test("the game is drawn, after one download of each wasm", async () => {
    const yes = await control(browser, "Yes");
    await until("Yes to be drawn", async () => (await coloursUnder(browser, yes)) > 10);
    // A driven browser has no disk cache, so its service worker then fetches everything again.
    const paths = () => server.log.map(({ path }) => path);
    await until("the service worker", async () => paths().includes("/twenty/service-worker.js"));
    const byPage = paths().slice(0, paths().indexOf("/twenty/service-worker.js"));
    const modules = byPage.flatMap((path) => path.match(/\w+(?=-\w+\.wasm$)/) ?? []);
    assert.deepEqual(modules, ["start", "page"]);
  });

  await t.test("Smart mode plays to a guess, and wins", async () => {
    await browser.send(`${await control(browser, "Sometimes")}/click`, {});
    const isGuess = () =>
      [...document.querySelectorAll("button")].some((b) => b.textContent === "Nearly");
    for (let number = 2; ; number++) {
      await says(browser, `Question ${number}`);
      if (await browser.run(isGuess)) break;
      await press(browser, "No");
    }
    await press(browser, "Yes");
    await says(browser, "You were thinking of");
  });

  await t.test("a file that is cut short is refused", async () => {
    await browser.run(drop, "Q:Cut short?\n", "short.txt");
    await says(browser, "line 1");
  });

  await t.test("a lesson outlives a reload", async () => {
    await browser.run(drop, pets, "pets.txt");
    await answer(browser, "Is it an animal?", "Yes");
    await answer(browser, "Can it fly?", "No");
    await answer(browser, "mouse", "No");
    await reply(browser, "What", "hedgehog");
    await reply(browser, "question", "Is it prickly?");
    await answer(browser, "answer", "Yes");
    await says(browser, "Saved on this device");
    await press(browser, "Play again");
    await answer(browser, "Is it an animal?", "Yes");
    await asked(browser, "Can it fly?");

    await browser.send("refresh", {});
    await answer(browser, "Can it fly?", "No");
    await answer(browser, "Is it prickly?", "Yes");
    await asked(browser, "hedgehog");
  });

  await t.test("Back returns to Play", async () => {
    await press(browser, "Decks");
    await control(browser, "New deck");
    await browser.run(() => history.back());
    await browser.find(`//*[@aria-selected="true"][.="Play"]`);
  });
});

test("it plays while the rest is late, and an upload waits for it", { skip }, async (t) => {
  const site = resolve(import.meta.dirname, "../../build/site");
  const server = await new StaticServer().mount("/", site).start();
  const host = await startLateHost(server);
  t.after(() => server.stop().then(host.stop));
  const browser = await startWebKit(t);
  await browser.send("url", { url: host.address() });
  for (const [index, name] of ["Yes", "Probably", "No"].entries()) {
    await press(browser, name);
    await says(browser, `Question ${index + 2}`);
  }
  await browser.run(drop, pets, "pets.txt");
  await browser.find(`//*[@role="alert"][contains(., "Fetching the rest")]`);
  host.let("refused");
  const again = await browser.find(`//*[not(@hidden)]/button[.="Try again"]`);
  host.let("through");
  await browser.send(`${again}/click`, {});
  await asked(browser, "Is it an animal?");
  const yes = await control(browser, "Yes");
  await until("Yes to be drawn", async () => (await coloursUnder(browser, yes)) > 10);
  await press(browser, "Tree");
  await browser.find(`//input[@type="search"]`);
});

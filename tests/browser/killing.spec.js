// The browser is killed at random moments in a run of lessons. KILLS sets how often, and SEED when.
import { setTimeout as sleep } from "node:timers/promises";

import { expect, test } from "./support/fixtures.js";
import { answer, download, open, prompt, reply, saved, uploadText } from "./support/game.js";
import { openDeck, titles } from "./support/storage.js";

const kills = Number(process.env.KILLS ?? 3);
let seed = Number(process.env.SEED ?? 1);
let lessons = 0;

function random() {
  seed = (seed * 48271) % 2147483647;
  return (seed % 1000) / 1000;
}

/** Gives a function that kills this browser and all its processes, with no time to tidy up. */
async function killerOf(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find((info) => info.type === "browser");
  return async () => {
    const closed = context.waitForEvent("close");
    // Playwright starts each browser as the leader of its own process group.
    process.kill(-id, "SIGKILL");
    await closed;
  };
}

/** Takes a random way down the tree, refuses the guess, and stops before the last reply. */
async function teachUpToLastReply(page, thing) {
  // A round that was under way at the kill is resumed, wherever it had got to.
  for (;;) {
    const words = await prompt(page).textContent();
    if (words.includes("answer for your object")) await answer(page, "Undo");
    else if (words.includes("Type a yes/no question")) await answer(page, "Undo");
    else if (words.includes("What is your object")) break;
    else if (words.includes("happen to be") || random() < 0.5) await answer(page, "No");
    else await answer(page, "Yes");
  }
  await reply(page, thing);
  await reply(page, `Is it ${thing}?`);
}

/** The kill mostly falls near a lesson's last reply, where the write is, or just after "Saved". */
async function teachUntilKilled(page, kill, calledSaved) {
  let killing;
  let dying = false;
  const killSoon = async (milliseconds) => {
    await sleep(milliseconds);
    dying = true;
    await kill();
  };
  try {
    for (let lesson = 0; ; lesson++) {
      const thing = `thing ${++lessons}`;
      await teachUpToLastReply(page, thing);
      if (lesson === 1) killing ??= killSoon(random() ** 3 * 1500);
      await answer(page, "Yes");
      await saved(page);
      calledSaved.push(thing);
      if (random() < 0.3) killing ??= killSoon(0);
      await answer(page, "Play again");
    }
  } catch (error) {
    if (!dying) throw error;
  }
  await killing;
}

test(`every saved lesson outlives ${kills} kills`, async ({ server, startBrowser }) => {
  test.setTimeout(180_000 + kills * 90_000);
  const calledSaved = [];

  for (let run = 0; run <= kills; run++) {
    const context = await startBrowser({
      reducedMotion: "reduce",
      viewport: { width: 360, height: 560 },
    });
    const kill = await killerOf(context);
    const page = context.pages()[0];
    await open(page, server);
    if (run === 0) {
      await uploadText(page, "A:seed\n", "lessons.txt");
      await expect(prompt(page)).toContainText("seed");
    } else {
      const lines = (await download(page)).split("\n");
      expect(lines).toEqual(expect.arrayContaining(calledSaved.map((thing) => `A:${thing}`)));
      expect(new Set(lines).size, "no lesson is there twice").toBe(lines.length);
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    if (run === kills) {
      expect(await titles(page)).toEqual(["lessons", "Anything"]);
      await openDeck(page, "Anything");
      break;
    }

    await teachUntilKilled(page, kill, calledSaved);
  }
  console.log(`${calledSaved.length} of ${lessons} lessons begun were called saved, and kept`);
});

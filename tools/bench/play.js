// How soon the page responds: to an upload, to an answer and while it stores a lesson.
import { button, firstVisit, inBrowser, settle } from "./browser.js";
import { press, type, upload } from "./prompts.js";
import { figure, median, printRow } from "./report.js";

/** @typedef {import("./browser.js").Page} Page */

/** Runs in the page. Gives a function that tells the longest that a timer has been kept waiting. */
function watchStalls() {
  let longest = 0;
  let last = performance.now();
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 1);
  return () => {
    clearInterval(timer);
    return longest;
  };
}

/** Beats the game and teaches it. Gives the longest stall from the last reply until it is saved.
 * @param {Page} page @param {number} number */
async function teach(page, number) {
  while ((await page.getByRole("textbox").count()) === 0) await press(page, "No");
  await type(page, `thing ${number}`);
  await type(page, `Is it number ${number}?`);
  await button(page, "Yes").focus();
  await settle(page);
  const stalls = await page.evaluateHandle(watchStalls);
  await page.keyboard.press("Enter");
  await settle(page);
  const longest = await stalls.evaluate((stop) => stop());
  await page.getByText("Saved on this device").waitFor({ timeout: 1000 });
  await press(page, "Play again");
  return longest;
}

/** @param {Page} page @param {number} first The number of the first thing taught. */
async function worstLesson(page, first) {
  const stalls = [];
  for (let number = first; number < first + 5; ++number) stalls.push(await teach(page, number));
  return Math.max(...stalls);
}

/** @param {import("./run.js").Inputs} inputs */
export function measurePlay({ animals, large, scratch }) {
  return inBrowser(scratch, async (page, server) => {
    await firstVisit(page, server);
    const uploads = [];
    const answers = [];
    for (let round = 0; round < 5; ++round) {
      uploads.push((await upload(page, animals)).ms);
      await settle(page);
      for (const name of ["Yes", "No", "No"]) answers.push(await press(page, name));
      await settle(page);
    }
    printRow("animals.txt, from chosen to first question", {
      value: median(uploads),
      unit: " ms",
      from: `the first of ${uploads.length} took ${figure(uploads[0])} ms`,
    });
    const usual = median(answers.map(({ ms }) => ms));
    printRow("Frames from an answer to the next question", {
      value: Math.max(...answers.map(({ frames }) => frames)),
      unit: "",
      from: `the worst of ${answers.length}; median ${figure(usual)} ms`,
    });

    await upload(page, "web/decks/myquestions.txt");
    const small = await worstLesson(page, 1);
    await upload(page, large);
    printRow("Longest frame while storing a lesson in 200,000 nodes", {
      value: await worstLesson(page, 1),
      unit: " ms",
      from: `the worst of 5 lessons; ${figure(small)} ms in the Twenty Questions deck`,
    });
    // Without the confetti, the page's thread doesn't wait on a GPU that is only software.
    await page.emulateMedia({ reducedMotion: "reduce" });
    printRow("The same with motion reduced", {
      value: await worstLesson(page, 6),
      unit: " ms",
      from: "the worst of 5 lessons",
    });
  });
}

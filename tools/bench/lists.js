// How long a deck from a list takes, in the console and in the page.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { button, firstVisit, inBrowser, settle } from "./browser.js";
import { figuresOf } from "./files.js";
import { press } from "./prompts.js";
import { printRatio, printRow, sideBySide } from "./report.js";

const [twenty, starter] = ["build/native/twenty", "build/native/decks/anything.deck"];

/** Lists of 30 and 300 things, spread evenly over the starter deck. @param {string} scratch */
function makeLists(scratch) {
  const file = join(scratch, "starter.txt");
  execFileSync(twenty, ["convert", starter, file, "--to", "qa"], { stdio: "ignore" });
  const things = readFileSync(file, "utf8").match(/(?<=^A:).*/gm) ?? [];
  return [30, 300].map((length) =>
    Array.from({ length }, (_, at) => things[Math.floor((at * things.length) / length)]).join("\n"),
  );
}

/** @param {string} where @param {number[]} times */
function print(where, [usual, tenfold]) {
  printRow(`A deck from a list of 30, in the ${where}`, { value: usual, unit: " ms" });
  printRatio("The same at ten times the size", [tenfold, usual]);
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureLists({ scratch }) {
  const lists = makeLists(scratch);
  const [file, out] = [join(scratch, "list.txt"), join(scratch, "list.deck")];
  const inConsole = lists.map((list) => () => {
    writeFileSync(file, list);
    rmSync(out, { force: true });
    return figuresOf("build/native/bench_command", twenty, "pick", starter, file, "--out", out).ms;
  });
  print("console", await sideBySide(5, ...inConsole));

  await inBrowser(scratch, async (page, server) => {
    await firstVisit(page, server);
    const inPage = lists.map((list) => async () => {
      await page.getByRole("tab", { name: "Decks" }).click();
      await button(page, "From a list").click();
      await page.getByRole("textbox", { name: "Things" }).fill(list);
      await settle(page);
      return (await press(page, "Make the deck")).ms;
    });
    print("page", await sideBySide(5, ...inPage));
  });
}

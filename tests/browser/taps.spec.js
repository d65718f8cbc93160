// One tap does one thing, and so does a double tap.
import { Finger, middleOf } from "./support/finger.js";
import { chromiumOptions, expect, test } from "./support/fixtures.js";
import { answer, button, download, open, pets, prompt, uploadPets } from "./support/game.js";
import { addProbe } from "./support/probe.js";
import { explore, inView, pane, selection } from "./support/tree.js";

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  // Thousands of frames are drawn, and WebGL in software is the slower way.
  launchOptions: chromiumOptions({ webgl: false }),
});

test("a quick reader loses no tap, and Undo repeats", async ({ page, server }) => {
  await open(page, server);
  const finger = await Finger.on(page);
  const [yes, no] = await Promise.all(["Yes", "No"].map((name) => middleOf(button(page, name))));
  await finger.tap(yes);
  await finger.tap(yes, 400);
  await finger.tap(no, 150);
  await finger.tap(no, 200);
  await finger.tap(no, 200);
  await expect(page.getByText("Question 5", { exact: true })).toBeVisible();
  const undo = await middleOf(button(page, "Undo"));
  await finger.tap(undo);
  await finger.tap(undo, 100);
  await finger.tap(undo, 100);
  await expect(page.getByText("Question 2", { exact: true })).toBeVisible();
});

test("a tap made while the page was busy answers no unseen question", async ({ page, server }) => {
  await open(page, server);
  await uploadPets(page);
  const finger = await Finger.on(page);
  const yes = await middleOf(button(page, "Yes"));
  finger.time = Date.now() - 900;
  await finger.tap(yes, 0);
  await finger.tap(yes, 600);
  await answer(page, "No");
  await expect(prompt(page)).toContainText("mouse");
});

test("a tap on the picture doesn't go on to the bar that it brings", async ({ page, server }) => {
  await explore(page, server);
  await pane(page, "Picture").click();
  const finger = await Finger.on(page);
  const findNode = async () => (await inView(page))["Can it fly?"];
  await finger.tap(await findNode());
  const swap = await middleOf(button(page, "Swap branches"));
  await button(page, "Deselect").click();

  // Only a large picture can be dragged so far down.
  const small = await findNode();
  await page.mouse.move(small.x, small.y);
  await page.mouse.wheel(0, -400);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await findNode()).zoom).toBeGreaterThan(1.8);
  const node = await findNode();
  await page.mouse.move(node.x, node.y);
  await page.mouse.down();
  await page.mouse.move(swap.x, swap.y);
  await page.mouse.up();
  await finger.tap(swap);
  await expect(selection(page)).toContainText("Can it fly?");
  expect(await download(page)).toBe(pets);
});

test("a double click doesn't reach what its first click uncovers", async ({ page, server }) => {
  await explore(page, server);
  await button(page, "View and export").click();
  await button(page, "Unfold all").dblclick();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(selection(page)).toHaveCount(0);
});

const lost = ["Yes", "No", "No"];
const asked = [...lost, { type: "cat" }, "Send", { type: "Does it purr?" }];
// Three of its four questions are left after the first, so the ideas are always the same.
const table = `twenty-deck 1
T:other
style classic
format deck
first no
tree 9
${["ant", "bat", "cat", "dog"].map((thing) => `Q:Is it like ${thing}?\nA:${thing}`).join("\n")}
A:eel
questions 4
Q:Is it alive?
Q:Can it fly?
Q:Is it small?
Q:Is it wet?
things 5
${["ant", "bat", "cat", "dog", "eel"].map((thing) => `A:${thing}`).join("\n")}
votes 2
a 12 0
b 0 12
facts
${["abab", "aaab", "abbb", "abba", "abaa"].map((answers) => `0 ${answers}`).join("\n")}
end
`;
const asking = [{ drop: table, brings: "like ant" }, "You guess", { type: "Is it alive?" }, "Send"];
const selected = ["Tree", "no: mouse"];

/** The steps to each screen from a fresh upload of `pets`: a control, text to type, or a file. */
const screens = {
  Play: {
    "first question": [],
    guess: ["Yes", "No"],
    Smart: ["Smart", "Don't know"],
    offers: [...lost, { type: "par" }],
    "new question": asked,
    "last answer": [...asked, "Send"],
    ending: [...asked, "Send", "Yes"],
    answers: ["Yes", "Answers so far"],
    games: ["change game"],
    help: ["change game", "Help"],
    score: ["Computer"],
    asking,
    "asking offers": [...asking, { type: "can it fly" }],
    "asking ending": [...asking, "Give up", "Really give up?"],
    names: [{ drop: "Maria\nDavid\nZoe\n", brings: "Maria" }],
    order: [{ drop: "Does it bark?\ndog\ncat\n", brings: "Cancel" }],
    error: [{ drop: "Q:Cut short?\n", brings: "other.txt" }],
  },
  Tree: {
    outline: selected,
    picture: ["Tree", "Can it fly?", "Picture"],
    found: ["Tree", { type: "par" }],
    health: ["Tree", "Health"],
    rebuild: ["Tree", "Health", "Rebuild"],
    export: ["Tree", "View and export"],
    reword: [...selected, "Reword", { type: "rat" }],
    facts: [...selected, "Facts"],
    add: [...selected, "Add a thing", { type: "rat" }],
    remove: [...selected, "Remove"],
    path: [...selected, "Path"],
  },
  Decks: {
    list: ["Decks"],
    deleted: ["Decks", "Delete pets"],
    new: ["Decks", "New deck"],
    paste: ["Decks", "Paste text", { type: pets }],
    merge: ["Decks", "Merge into"],
    rename: ["Decks", "Rename pets"],
    save: ["Decks", "Save pets"],
    formats: ["Decks", "Save pets", "More formats"],
    share: ["Decks", "Share pets"],
  },
};

const forRepeating = {
  Play: ["Undo"],
  Tree: ["Undo", "Redo", "Zoom in", "Zoom out", "Fit the picture"],
  Decks: [],
};

for (const [section, screensOfSection] of Object.entries(screens)) {
  test(`a double tap does what one tap does, all over ${section}`, async ({ page, server }) => {
    await open(page, server);
    await page.evaluate(addProbe);
    const probe = (member, ...details) =>
      page.evaluate(([name, given]) => window.probe[name](...given), [member, details]);
    const finger = await Finger.on(page);

    // All are listed before any is tapped, since taps add decks.
    const controls = new Map();
    for (const [screen, steps] of Object.entries(screensOfSection)) {
      await probe("reach", pets, steps);
      for (const { key, label } of await probe("controls")) {
        if (!controls.has(key) && !forRepeating[section].includes(label)) {
          controls.set(key, { screen, steps, label, pause: 100 + (controls.size % 4) * 50 });
        }
      }
    }
    expect(controls.size).toBeGreaterThan(30);

    for (const { screen, steps, label, pause } of controls.values()) {
      await probe("reach", pets, steps);
      const at = await probe("aimAt", label);
      await finger.tap(at);
      const once = await probe("afterTap");
      await finger.tap(at, pause);
      const twice = await probe("afterTap");
      expect(twice, `${screen}: ${label}, ${pause} ms apart`).toEqual(once);
    }
  });
}

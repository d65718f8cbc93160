import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chain, folderWith, lesson, pets, root } from "./twenty.js";

test("the session recalls, learns, wins and remembers", (t) => {
  const rest = "Q:Does it have wheels?\nA:bicycle\nA:teapot\n";
  const here = folderWith(t, { "old.txt": `Q:Is it an animal?\nA:mouse\n${rest}` });
  const { stderr } = here.converse(
    [],
    `Welcome to the game of 20 Questions!
Shall I recall our previous games? «yes»
What is the file name? «old.txt»

Think of an item, and I will guess it.

Is it an animal? «  Yup»
Would your object happen to be mouse? «maybe»
I lose. What is your object? «cat»
Type a yes/no question to distinguish your item from mouse: «Does it meow?»
And what is the answer for your object? «yes»
Challenge me again? «yes»

Is it an animal? «»
Does it have wheels? «yes»
Would your object happen to be bicycle? «yes»
I win!
Challenge me again? «no»

Games played: 2
I won: 1
Shall I remember these games? «yes»
What is the file name? «mine.txt»
`,
  );
  assert.equal(stderr, "");
  const taught = "Q:Is it an animal?\nQ:Does it meow?\nA:cat\nA:mouse\n";
  assert.equal(here.read("mine.txt"), taught + rest);
});

test("the session goes on after a file that can't be read or written", (t) => {
  const here = folderWith(t);
  here.converse(
    [],
    `Welcome to the game of 20 Questions!
Shall I recall our previous games? «y»
What is the file name? «nope.txt»
Error: nope.txt: can't read the file: No such file or directory

Think of an item, and I will guess it.

Would your object happen to be computer? «y»
I win!
Challenge me again? «n»

Games played: 1
I won: 1
Shall I remember these games? «y»
What is the file name? «no/folder.txt»
Error: no/folder.txt: can't write the file: No such file or directory
What is the file name? «.»
Error: .: can't write the file: Is a directory
What is the file name? «»
What is the file name? «mine.txt»
`,
  );
  assert.equal(here.read("mine.txt"), "A:computer\n");
});

test("the session recalls a file with no markers once it is given the order", (t) => {
  const here = folderWith(t, { "bare.txt": "Big?\nwhale\nant\n" });
  const replies = ["yes", "bare.txt", "yes"];
  assert.match(here.run([], replies).stdout, /Error: bare\.txt: .*--first yes[^]*be computer\?/);
  assert.match(here.run(["--first", "yes"], replies).stdout, /Big\? .* be whale\?/);
});

test("a missing knowledge.txt is started, and saved with no first", (t) => {
  const here = folderWith(t);
  here.converse(
    ["play", "knowledge.txt"],
    `Think of an object, and I will guess it.
Is it a non-living object? «no»
Is it Elephant? «no»
What was your object? «Cat»
Type a question whose answer is yes for Cat and no for Elephant: «Does it purr?»
Challenge me again? «yes»

Is it a non-living object? «yes»
Is it Stone? «yes»
I must say I am very smart
Challenge me again? «no»
`,
  );
  const saved = "Is it a non-living object?\nDoes it purr?\nElephant\nCat\nStone\n";
  assert.equal(here.read("knowledge.txt"), saved);
});

test("a missing XML file starts with a fish and a horse", (t) => {
  const here = folderWith(t);
  here.converse(
    ["play", "zoo.xml"],
    `Does it live in the water? «no»
I know! Is it a horse? «no»
What animal were you thinking of? «An owl.»
What question should I ask to distinguish a horse from an owl? «Does it hoot?»
What is the correct answer for an owl? «Yes.»
Challenge me again? «no»
`,
  );
  assert.equal(here.check("zoo.xml").format, "xml");
  const tree = "Q:Does it live in the water?\nA:fish\nQ:Does it hoot?\nA:owl\nA:horse\n";
  assert.equal(here.asQa("zoo.xml"), tree);
});

test("play saves a file in its own format and order", (t) => {
  const cases = [
    ["I: 17\nL: 3\nL: 4\n", [], "I: 17\nI: Is it like 5?\nL: 5\nL: 3\nL: 4\n"],
    ["Q:\nBig?\nA:\n3\nA:\n4\n", [], "Q:\nBig?\nQ:\nIs it like 5?\nA:\n5\nA:\n3\nA:\n4\n"],
    ["Big?\n3\n4\n", ["--first", "yes", "--style", "classic"], "Big?\nIs it like 5?\n5\n3\n4\n"],
  ];
  for (const [before, args, after] of cases) {
    const here = folderWith(t, { "t.txt": before });
    assert.equal(here.run(["play", "t.txt", ...args], [...lesson(["y"], "5"), "n"]).status, 0);
    assert.equal(here.read("t.txt"), after);
  }
});

test("a file is left as it is by --no-save, and by games that teach nothing", (t) => {
  const original = pets.replaceAll("\n", "\r\n");
  const here = folderWith(t, { "t.txt": original });
  here.run(["play", "t.txt", "--no-save"], lesson(["y"], "cat"));
  here.run(["play", "knowledge.txt", "--no-save"]);
  assert.match(here.run(["play", "t.txt"], ["y\r", "y\r", "n\r"]).stdout, /I win!/);
  assert.equal(here.read("t.txt"), original);
  assert.deepEqual([here.list(), here.rescued()], [["t.txt"], []]);
});

test("a chain 100,000 questions deep is played to its end and saved", (t) => {
  const here = folderWith(t, { "t.txt": chain(100_000) });
  assert.equal(here.run(["play", "t.txt"], lesson(Array(100_000).fill("n"), "cat")).status, 0);
  assert.equal(here.check("t.txt").height, 100_001);
});

test("replies are text: overlong ones are refused, and escapes go nowhere", (t) => {
  const here = folderWith(t, { "t.txt": "A:a\u009b2Jb\n" });
  const replies = ["no", "x".repeat(1e6), "ёж ##1 %s\u001b<b>", "100%n?", "yes"];
  const { stdout } = here.run(["play", "t.txt"], replies);
  assert.match(stdout, /be a\uFFFD2Jb\? .*too long/);
  assert.equal(here.read("t.txt"), "Q:100%n?\nA:ёж ##1 %s <b>\nA:a\u009b2Jb\n");
});

test("Smart mode keeps its facts in a .deck, and says when it starts one", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  here.run(["convert", "t.txt", "t.deck"]);
  const blank = here.read("t.deck");
  const win = ["yes", "yes", "no"];
  assert.match(here.run(["play", "t.txt", "--smart"], win).stderr, /^t\.txt: note: .*t\.txt\.deck/);
  const { stdout, stderr } = here.run(["play", "t.deck", "--smart"], win);
  assert.match(stdout, /I win!\nChallenge me again\? $/);
  assert.equal(stderr, "");
  assert.notEqual(here.read("t.deck"), blank);
});

test("after a Smart game the player is told which replies differed", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const { stdout } = here.run(["play", "t.txt", "--smart", "--no-save"], ["y", "n", "y", "n"]);
  assert.match(stdout, /bicycle:\n {2}Is it an animal\? You said yes; I believed no\.\nChallenge/);
});

test("a deck too big for Smart says so and plays Classic", (t) => {
  const here = folderWith(t, { "t.txt": chain(999_999) });
  const { stdout, stderr } = here.run(["play", "t.txt", "--smart"], ["y", "y", "n"]);
  assert.match(stderr, /too big for Smart/);
  assert.match(stdout, /^Is it number 0\? Would your object happen to be thing 0\? I win!/);
});

test("the name game saves to the file that it came from", (t) => {
  const here = folderWith(t, { "n.txt": "Maria\nSam\nDavid\n" });
  const log = (remember) => `Think of a name, and I will guess it.
Is it Maria, or does it come before or after? «before»
Is it David, or does it come before or after? «b»
I give up. What is the name? «Álvaro»
Challenge me again? «no»
${remember}`;
  here.converse(["names", "n.txt", "--no-save"], log(""));
  here.converse(["names", "n.txt"], log("Shall I remember these names? «no»\n"));
  assert.equal(here.read("n.txt"), "Maria\nSam\nDavid\n");
  here.converse(["names", "n.txt"], log("Shall I remember these names? «yes»\n"));
  assert.equal(here.read("n.txt"), "Maria\nDavid\nÁlvaro\nSam\n");
});

test("the name game says beforehand that a table is left alone", (t) => {
  const here = folderWith(t, { "table.csv": "Emily,F,20\nJacob,M,30\n", "list.txt": "Emily\n" });
  assert.match(
    here.run(["names", "table.csv"]).stderr,
    /would lose its other columns, so it is left alone/,
  );
  assert.equal(here.run(["names", "table.csv", "--no-save"]).stderr, "");
  assert.equal(here.run(["names", "list.txt"]).stderr, "");
});

test("with no file the name game plays the shipped list, and asks where to save", (t) => {
  const here = folderWith(t);
  here.converse(
    ["names"],
    `Think of a name, and I will guess it.
Is it Jacob, or does it come before or after? «correct»
I win!
Challenge me again? «no»
Shall I remember these names? «yes»
What is the file name? «mine.txt»
`,
  );
  assert.equal(here.check("mine.txt").things, 2000);
});

test("the name game offers to rebalance a list in alphabetical order", (t) => {
  const here = folderWith(t, { "n.txt": "Ann\nBob\nCy\nDi\nEd\nFlo\nGus\n" });
  here.converse(
    ["names", "n.txt"],
    `In this order a name can take 7 guesses, where 3 would do.
Shall I rebalance these names? «yes»
Think of a name, and I will guess it.
Is it Di, or does it come before or after? «y»
I win!
Challenge me again? «no»
Shall I remember these names? «yes»
`,
  );
  assert.equal(here.read("n.txt"), "Di\nBob\nAnn\nCy\nFlo\nEd\nGus\n");
});

test("a shipped deck is found by its name, and saved in the current folder", (t) => {
  const here = folderWith(t);
  const path = ["no", "no", "no", "no", "no"];
  assert.match(here.run(["play", "myquestions.txt"], lesson(path, "sand")).stderr, /shipped deck/);
  assert.match(here.read("myquestions.txt"), /A:sand\nA:a mountain\n$/);
});

test("the shipped decks are sound, and as high as promised", (t) => {
  const here = folderWith(t);
  for (const [name, format, height] of [
    ["myquestions.txt", "qa", 5],
    ["knowledge.txt", "bare", 7],
    ["n-questions.txt", "il", 5],
    ["animals.xml", "xml", 5],
    ["names.txt", "names", 11],
  ]) {
    const report = here.check(join(root, "web/decks", name));
    assert.deepEqual([report.format, report.warnings], [format, []]);
    assert.ok(report.height >= height, name);
    assert.equal(report.things, format === "names" ? 2000 : (report.nodes + 1) / 2, name);
  }
});

test("the knowledge-base games in the manual are what the shipped file gives", (t) => {
  const manual = readFileSync(join(root, "docs/games.md"), "utf8");
  const log = /^Think of an object[^`]*/m.exec(manual)[0];
  const shipped = readFileSync(join(root, "web/decks/knowledge.txt"));
  folderWith(t, { "knowledge.txt": shipped }).converse(["play", "knowledge.txt"], log);
});

test("input that ends among Smart mode's extra questions keeps the lesson", async (t) => {
  const here = folderWith(t);
  const game = here.start(["play", "anything.deck", "--smart"]);
  const shown = await playUntilExtraQuestion(game);
  game.child.stdin.end();
  assert.equal(await game.status(), 0);
  assert.match(here.asQa("anything.deck"), /^A:a gnomon$/m, shown);
});

test("Smart mode takes sometimes and close, and asks if a known thing was meant", (t) => {
  const here = folderWith(t, { "pets.txt": "Q:Does it bark?\nA:a dog\nA:a cat\n" });
  here.converse(
    ["play", "pets.txt", "--smart", "--no-save"],
    `Does it bark? «sometimes»
Would your object happen to be a dog? «close»
Would your object happen to be a cat? «no»
I lose. What is your object? «Cats.»
Do you mean a cat? «yes»
Type a yes/no question to distinguish your item from a dog: «Does it purr?»
And what is the answer for your object? «yes»
Challenge me again? «no»
`,
  );
});

test("the starter deck converts to a table", (t) => {
  const here = folderWith(t);
  const starter = join(root, "build/native/decks/anything.deck");
  assert.equal(here.run(["convert", starter, "out.csv", "--to", "table"]).status, 0);
  const [header, ...rows] = readFileSync(here.path("out.csv"), "utf8").trimEnd().split("\n");
  assert.ok(header.startsWith("\uFEFFthing,also called,picture,familiarity,Is it an animal?,"));
  assert.ok(rows.length >= 8000);
  assert.match(
    rows.find((row) => row.startsWith("a dog,")),
    /^a dog,[^,]*,[^,]+,5,yes,no,no,/,
  );
});

/** Loses a game about a gnomon, and stops at the first prompt after its own question is taught. */
async function playUntilExtraQuestion(game) {
  for (let named = false, taught = false; ;) {
    const seen = game.stdout.length;
    while (game.stdout.length === seen || !/[?:] $/.test(game.stdout)) {
      await once(game.child.stdout, "data");
    }
    const prompt = game.stdout.slice(seen);
    if (taught) return prompt;
    if (prompt.includes("What is your object")) game.type("a gnomon");
    else game.type(prompt.includes("distinguish") ? "Does it cast a shadow?" : "no");
    taught = named && prompt.includes("answer for your object");
    named ||= prompt.includes("What is your object");
  }
}

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, lesson, needsShared, root, sharedFiles } from "./twenty.js";

const wood = join(root, "tests/fixtures/layouts/table.csv");
const starter = join(root, "build/native/decks/anything.deck");

test("a table plays in both modes, and the game's own is saved as a table", (t) => {
  const here = folderWith(t);
  here.write("wood.csv", here.read(wood));
  assert.equal(here.check("wood.csv").format, "table");
  const smart = here.run(["play", "wood.csv", "--smart", "--no-save"], ["no", "no", "no", "no"]);
  assert.match(smart.stdout, /Would your object happen to be /);

  here.run(["convert", wood, "wood.csv"]);
  const { stderr } = here.run(["play", "wood.csv"], [...lesson(["no"], "a mole"), "no"]);
  assert.equal(stderr, "");
  assert.match(here.read("wood.csv"), /^a mole,,,,no,,yes$/m);
  assert.equal(here.check("wood.csv", "--strict").things, 4);
});

test("what is in doubt in a table is refused with the flag that settles it", (t) => {
  const here = folderWith(t, {
    "form.csv": "Time,Name,Animal,Flies?,Swims?\n10:01,Sam,owl,X,O\n10:02,Kim,eel,O,X\n",
  });
  const things = ["--things", "Animal"];
  assert.match(here.run(["check", "form.csv"]).stderr, /--things and one of 'Name', 'Animal'\n$/);
  assert.match(here.run(["check", "form.csv", ...things]).stderr, /'owl' is yes.* --yes X;/);
  assert.equal(here.asQa("form.csv", ...things, "--yes", "X"), "Q:Flies?\nA:owl\nA:eel\n");
  assert.equal(here.asQa("form.csv", ...things, "--no", "X"), "Q:Flies?\nA:eel\nA:owl\n");
});

test("Anything comes back from a table with the same things, profiles and grades", (t) => {
  const here = folderWith(t);
  const rows = (name) => here.read(name).split("\n").sort();
  for (const [from, to, note] of [
    [starter, "first.csv", /^first.csv: note: .* leaves behind the shape of the tree, [^\n]*\n$/],
    ["first.csv", "second.csv", /^$/],
  ]) {
    const { status, stderr } = here.run(["convert", from, to, "--to", "table"]);
    assert.equal(status, 0);
    assert.match(stderr, note);
  }
  assert.ok(rows("first.csv").length > 3000);
  assert.ok(rows("first.csv").join() === rows("second.csv").join());
});

test("a tree that a crowd taught comes back from a table whole", needsShared, (t) => {
  const here = folderWith(t);
  const animals = join(sharedFiles, "animals.txt");
  here.run(["convert", animals, "animals.csv", "--to", "table"]);
  assert.equal(here.check("animals.csv").things, here.check(animals).things);
});

test("--to key writes a page, and refuses a list of names", (t) => {
  const here = folderWith(t, { "names.txt": "Ann\nBo\n" });
  const page = here.asQa(wood, "--to", "key");
  assert.match(page, /^<!doctype html>/);
  assert.match(page.replaceAll(/<[^>]*>/g, ""), /^1a Does it fly\? Yes go to 2$/m);
  const { status, stderr } = here.run(["convert", "names.txt", "key.html", "--to", "key"]);
  assert.equal(status, 1);
  assert.match(stderr, /no questions for a key/);
});

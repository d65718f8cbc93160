import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, pets } from "./twenty.js";

const myTurn = ["play", "anything.deck", "--my-turn"];

test("--my-turn answers at once, and saves nothing if nothing is disputed", (t) => {
  const here = folderWith(t);
  const replies = ["qqq", "can this thing fly", "hint", "give up", "no", "no"];
  const { stdout, status } = here.run(myTurn, replies);
  assert.equal(status, 0);
  assert.match(stdout, /^I'm thinking of something. Ask me!\nTurn 1 of 20.*so it's free/);
  assert.match(stdout, /: Can it fly\? (Yes|No|Probably|Sometimes).*\nTurn 2/);
  assert.match(
    stdout,
    /Turn 3 of 20.*I win! It was .+\.\nWas one of my answers wrong\? Play again\? $/,
  );
  assert.deepEqual(here.list(), []);
});

test("a disputed answer is saved", (t) => {
  const here = folderWith(t);
  const asked = "Is it from Harry Potter?";
  const { stdout } = here.run(myTurn, [asked, "give up", "yes", "1", "yes", "", "no"]);
  const [, thing] = stdout.match(/It was (.+)\.\n/);
  assert.ok(stdout.includes(`For ${thing}: ${asked} Thank you.`), stdout);
  const table = here.run(["convert", "anything.deck", "-", "--to", "table"]).stdout;
  const rows = table.split(/\r?\n/).map((row) => row.replace(/"[^"]*"/g, "_").split(","));
  assert.equal(rows.find(([name]) => name === thing)[rows[0].indexOf(asked)], "yes");
});

test("each run thinks of its own thing", (t) => {
  const here = folderWith(t);
  const run = () => here.run(myTurn, Array(4).fill(["give up", "yes"]).flat()).stdout;
  assert.notEqual(run(), run());
});

test("--my-turn refuses a deck that knows too little, and --smart beside it", (t) => {
  const here = folderWith(t, { "pets.txt": pets });
  const { stderr, status } = here.run(["play", "pets.txt", "--my-turn"]);
  assert.match(stderr, /^pets\.txt: this deck knows too little/);
  assert.equal(status, 1);
  assert.equal(here.run([...myTurn, "--smart"]).status, 2);
});

test("--level needs --my-turn", (t) => {
  const here = folderWith(t);
  assert.equal(here.run([...myTurn, "--level", "hard"], ["give up", "no"]).status, 0);
  assert.equal(here.run(["play", "anything.deck", "--level", "hard"]).status, 2);
});

test("ask prints a line for each line, whatever is on it", (t) => {
  const here = folderWith(t, { "pets.txt": pets });
  const lines = [
    ["a teddy bear\tis it a toy", "yes\tIs it a toy?"],
    ["Couches\tsofa", "yes\tIs it a sofa?"],
    ["a bee\tis it heavier than a cat", "no\tIs it heavier than a cat?"],
    ["a bee\twhat color is it", "unknown\t"],
    ["a bee\tgive up", "unknown\t"],
    ["a zzyzx\tis it alive", "unknown\t"],
    ["", "unknown\t"],
  ];
  const asked = lines.map(([line]) => line);
  const { stdout, status } = here.run(["ask", "anything.deck"], asked);
  assert.equal(stdout, lines.map(([, reply]) => `${reply}\n`).join(""));
  assert.equal(status, 0);
  assert.equal(here.run(["ask", "pets.txt"]).status, 1);
  assert.equal(here.run(["ask", "-"]).status, 2);
});

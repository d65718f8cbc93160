import assert from "node:assert/strict";
import { test } from "node:test";
import { folderWith, pets } from "./twenty.js";

const myTurn = ["play", "anything.deck", "--my-turn"];

test("--my-turn answers only what is picked, and saves nothing if nothing is disputed", (t) => {
  const here = folderWith(t);
  const replies = ["qqq", "can this thing fly", "1", "hint", "give up", "no", "no"];
  const { stdout, status } = here.run(myTurn, replies);
  assert.equal(status, 0);
  assert.match(stdout, /^I'm thinking of something. Ask me!\nTurn 1 of 20.*so it's free/);
  assert.match(
    stdout,
    /1\. Can it fly\?\n[^]*: Can it fly\? (Yes|No|Probably|Sometimes).*\nTurn 2/,
  );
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

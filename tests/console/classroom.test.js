// `twenty pick`, and merging what is handed in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { folderWith, root } from "./twenty.js";

const tree = "Q:Is it alive?\nQ:Can it fly?\nA:an owl\nA:a cat\nA:a stone\n";
const pick = ["pick", "tree.txt", "list.txt", "--out", "out.deck"];

test("a list is picked from the shipped Anything, by the questions of a lesson", (t) => {
  const folder = folderWith(t, { "list.txt": "\uFEFFLion\r\nSnail\r\nShark\r\nBee\r\n" });
  folder.converse(["pick", "anything.deck", "list.txt", "--out", "Pond life.deck"], "");
  assert.equal(folder.check("Pond life.deck").things, 4);
  assert.match(folder.asQa("Pond life.deck"), /^Q:Does it have a backbone\?/);
  assert.match(folder.read("Pond life.deck"), /^T:Pond life$/m);
});

test("a name that the deck lacks is asked about", (t) => {
  const folder = folderWith(t, { "tree.txt": tree, "list.txt": "cat\nstone\na dog\n" });
  folder.converse(
    pick,
    "Tell me about “a dog”.\nIs it alive? «yes»\n" +
      "What question is yes for “a dog” and no for “a cat”? «Does it bark?»\n",
  );
  assert.equal(
    folder.asQa("out.deck"),
    "Q:Is it alive?\nQ:Does it bark?\nA:a dog\nA:a cat\nA:a stone\n",
  );
});

test("with nobody to answer, it is asked for by name, and a note says so", (t) => {
  const folder = folderWith(t, { "tree.txt": tree, "list.txt": "cat\nstone\na dog\n" });
  const { status, stderr } = folder.run(pick);
  assert.equal(status, 0);
  assert.match(stderr, /list\.txt: note: I know too little of “a dog”/);
  assert.match(folder.asQa("out.deck"), /^Q:Is it a dog\?\nA:a dog\n/);
});

test("nothing that was read is replaced, and too short a list writes nothing", (t) => {
  const folder = folderWith(t, { "tree.txt": tree, "list.txt": "cat\nowl\n", "one.txt": "cat\n" });
  for (const out of ["tree.txt", "list.txt"]) {
    assert.equal(folder.run(pick.with(4, out)).status, 1);
  }
  assert.equal(folder.run(pick.with(2, "one.txt")).status, 1);
  assert.equal(folder.run(pick.slice(0, 3)).status, 2);
  assert.equal(folder.read("tree.txt"), tree);
  assert.deepEqual(folder.list(), ["list.txt", "one.txt", "tree.txt"]);
});

test("a hand-in merges once, as a link or a file, and is no deck", (t) => {
  const lessons = readFileSync(join(root, "tests/fuzz/seeds/lessons.lessons"), "utf8");
  const link = `https://school.example/#deck=${deflateSync(lessons).toString("base64url")}`;
  const folder = folderWith(t, {
    "pets.txt": "Q:Can it fly?\nA:parrot\nA:dog\n",
    "sam.lessons": lessons,
    "cut.lessons": lessons.slice(0, -4),
  });
  const merged = folder.run(["merge", "pets.txt", link, "sam.lessons", "--out", "class.deck"]);
  assert.match(merged.stdout, /New thing: “an owl” {2}\(From Sam\)/);
  assert.equal(
    folder.asQa("class.deck"),
    "Q:Can it fly?\nQ:Does it hoot?\nA:an owl\nA:parrot\nA:dog\n",
  );
  folder.converse(["merge", "class.deck", link, "--dry-run"], "There is nothing new to merge.\n");
  assert.equal(folder.run(["merge", "pets.txt", "cut.lessons", "--dry-run"]).status, 1);
  assert.match(folder.run(["diff", "pets.txt", link]).stderr, /only be merged/);
});

import assert from "node:assert/strict";
import { symlinkSync, utimesSync } from "node:fs";
import { test } from "node:test";
import { folderWith, lesson, pets } from "./twenty.js";

const sheet = "Our birds\nAnimal,flies,notes\nowl,yes,hoots at night\nemu,no,runs\n";
const xml = '<question text="Big?"><yes><animal>cow</animal></yes><no><animal>ant</animal></no>';
const fuller = {
  "birds.csv": sheet,
  "other.json": '{"id":7,"q":"Big?","yes":{"name":"cow","image":"c.png"},"no":{"name":"ant"}}',
  "titled.txt": `My pets\n${pets}`,
  "noted.json": '// mine\n{"question":"Big?","yes":{"answer":"cow"},"no":{"answer":"ant"}}',
  "unfilled.csv": "thing,also called,picture,familiarity,Big?,Red?\ncow,,,,yes,\nant,,,,no,\n",
};

test("play leaves alone a file that holds more than its deck, and goes on from beside it", (t) => {
  for (const [name, text] of Object.entries(fuller)) {
    const here = folderWith(t, { [name]: text });
    const said = here.run(["play", name]);
    assert.match(said.stderr, new RegExp(`left alone, and what is learned goes to ${name}.deck`));
    assert.deepEqual(here.list(), [name]);

    here.run(["play", name], [...lesson(["no"], "mole"), "no"]);
    const later = here.run(["play", name], [...lesson(["no", "yes"], "vole"), "no"]);
    assert.match(later.stderr, /goes on from/);
    assert.equal(here.read(name), text);
    assert.match(here.asQa(`${name}.deck`), /A:vole\nA:mole\n/);
  }
});

test("XML with a comment, and a table of names, are left alone too", (t) => {
  const files = {
    "zoo.xml": `<!-- by Sam --><animals>${xml}</question></animals>`,
    "top.csv": "Ann,F,9\nBo,M,5\n",
  };
  const here = folderWith(t, files);
  here.run(["play", "zoo.xml"], [...lesson(["no"], "mole"), "no"]);
  here.run(["names", "top.csv"], ["a", "a", "Cy", "no", "yes"]);
  for (const [name, text] of Object.entries(files)) assert.equal(here.read(name), text);
  assert.match(here.asQa("zoo.xml.deck"), /A:mole/);
  assert.equal(here.asQa("top.csv.deck"), "Ann\nBo\nCy\n");
});

test("the classic session saves beside the sheet that it recalled", (t) => {
  const here = folderWith(t, { "birds.csv": sheet });
  here.run([], ["yes", "birds.csv", ...lesson(["no"], "mole"), "no", "yes", "./birds.csv"]);
  assert.equal(here.read("birds.csv"), sheet);
  assert.match(here.asQa("birds.csv.deck"), /A:mole/);
});

test("Smart mode keeps its replies beside a Q:/A: file, which Classic still saves", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  for (const plays of [1, 2]) {
    here.run(["play", "t.txt", "--smart"], ["yes", "yes", "no"]);
    assert.equal(here.read("t.txt"), pets);
    assert.match(here.read("t.txt.deck"), new RegExp(`^plays ${plays}$`, "m"));
  }
  here.run(["play", "t.txt"], [...lesson(["no"], "car"), "no"]);
  assert.match(here.read("t.txt"), /A:car/);
  utimesSync(here.path("t.txt.deck"), 1, 1);
  assert.match(here.run(["play", "t.txt", "--smart"]).stderr, /has changed since.*twenty merge/);
});

test("a file that gains a title during play is not saved over", async (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const game = here.start(["play", "t.txt"]);
  await game.prompted("Is it an animal? ");
  here.write("t.txt", fuller["titled.txt"]);
  game.type(...lesson(["no"], "car"), "no");
  assert.equal(await game.status(), 1);
  assert.equal(here.read("t.txt"), fuller["titled.txt"]);
  assert.match(here.asQa(here.rescued()[0]), /A:car/);
});

test("an OUT that is also the input keeps its format, whatever its name", (t) => {
  const here = folderWith(t, { "birds.csv": sheet, "bare.txt": "Big?\ncow\nant\n" });
  here.run(["convert", "birds.csv", "k.txt", "--to", "deck"]);
  symlinkSync("k.txt", here.path("link.xml"));
  const deck = here.read("k.txt");
  for (const call of [
    "clean k.txt --out k.txt",
    "merge k.txt k.txt --out ./k.txt",
    "convert k.txt link.xml",
    "convert - k.txt < k.txt",
    "clean bare.txt --first yes --out bare.txt",
  ]) {
    assert.equal(here.shell(`"$0" ${call}`).status, 0, call);
    assert.deepEqual([here.read("k.txt"), here.read("bare.txt")], [deck, "Big?\ncow\nant\n"]);
  }
});

test("a call that would replace its input with less is refused", (t) => {
  const here = folderWith(t, { ...fuller, "t.txt": pets });
  here.run(["convert", "birds.csv", "k.deck"]);
  const before = here.list().map(here.read);
  for (const call of [
    "convert k.deck k.deck --to key",
    "convert k.deck k.deck --to qa",
    "merge t.txt k.deck --out k.deck",
    "merge birds.csv t.txt --out birds.csv",
    ...Object.keys(fuller).flatMap((f) => [`convert ${f} ${f}`, `clean ${f} --out ${f}`]),
  ]) {
    const { status, stderr } = here.run(call.split(" "));
    assert.equal(status, 1, call);
    assert.match(stderr, /this file was read/);
    assert.deepEqual(here.list().map(here.read), before);
  }
});

test("OUT's name decides its format, and each save says what it leaves behind", (t) => {
  const twice = "Q:Big?\nA:cat\nQ:Red?\nA:ant\nA:cat\n";
  const here = folderWith(t, { "birds.csv": sheet, "twice.txt": twice });
  for (const [name, start] of [
    ["o.json", /^\{/],
    ["o.html", /^<!doctype html>/],
    ["o.dot", /^digraph/],
  ]) {
    assert.match(here.run(["convert", "birds.csv", name]).stderr, /leaves behind 2 facts/);
    assert.match(here.read(name), start);
  }
  assert.match(here.run(["convert", "twice.txt", "o.csv"]).stderr, /3 answers become 2 rows/);
  assert.match(here.read("o.csv"), /^\uFEFFthing,/);
});

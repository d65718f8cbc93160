// Files that other people wrote, which are not part of the project.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, needsShared, sharedFiles } from "./twenty.js";

const shared = (name) => join(sharedFiles, name);

test("the course's own log is matched exactly", needsShared, (t) => {
  const here = folderWith(t);
  const promptAndReply = /^(.*?\?|Type a yes\/no question .*?:) (.+)$/gm;
  const log = `${here.read(shared("console-log.txt")).trimEnd()}\n`;
  here.converse([], log.replace(promptAndReply, "$1 «$2»"));
});

test("each sound file has its format and size", needsShared, (t) => {
  const here = folderWith(t);
  for (const [name, format, nodes, ...args] of [
    ["animals.txt", "qa", 19_883],
    ["question2.txt", "qa", 11],
    ["starwars.txt", "qa", 251],
    ["two-line-small.txt", "two-line", 11],
    ["two-line-big.txt", "two-line", 19_883],
    ["il-small.txt", "il", 11],
    ["il-fruit.txt", "il", 9],
    ["bare-indented.txt", "bare", 7, "--first", "yes"],
    ["bare-trailing-spaces.txt", "bare", 5, "--first", "yes"],
  ]) {
    const report = here.check(shared(name), ...args);
    assert.deepEqual([report.format, report.nodes], [format, nodes], name);
  }
  const shape = (name) => here.asQa(shared(name)).replace(/:.*/g, "");
  assert.equal(shape("two-line-small.txt"), shape("question2.txt"));
});

test("other programs' XML and JSON are read by their shape", needsShared, (t) => {
  const here = folderWith(t);
  const xml = here.read(shared("other-program.xml"));
  const nodes = [...xml.matchAll(/<(question|dragon) text = "(.*?)"/g)];
  assert.equal(
    here.asQa(shared("other-program.xml"), "--first", "yes"),
    nodes.map(([, tag, text]) => `${tag === "dragon" ? "A" : "Q"}:${text.trim()}\n`).join(""),
  );
  assert.equal(
    here.asQa(shared("other-program.json"), "--to", "json").replace(/\s/g, ""),
    here.read(shared("other-program.json")).replaceAll('"animal"', '"answer"').replace(/\s/g, ""),
  );
});

test("each other file is refused for what it is", needsShared, (t) => {
  const here = folderWith(t);
  for (const [name, message] of [
    ["empty.txt", /: the file is empty/],
    ["two-line-cut-short.txt", /\.txt:\d+: .*question/],
    ["bare-indented.txt", /--first yes/],
    ["other-program.xml", /--first yes/],
  ]) {
    const { status, stderr } = here.run(["check", shared(name)]);
    assert.equal(status, 1, name);
    assert.match(stderr, message);
  }
});

test("animals.txt comes back byte for byte, also by way of XML and .deck", needsShared, (t) => {
  const here = folderWith(t);
  const original = `${here.read(shared("animals.txt"))}\n`;
  assert.equal(here.check(shared("animals.txt")).height, 52);
  for (const name of ["a.txt", "a.xml", "a.deck"]) {
    here.run(["convert", shared("animals.txt"), name]);
    assert.ok(here.asQa(name) === original, name);
  }
});

test("the shipped names are the agency's most popular, across both sexes", needsShared, (t) => {
  const here = folderWith(t);
  const counts = new Map();
  for (const row of here.read(shared("yob2005.txt")).trim().split("\r\n")) {
    const [name, , count] = row.split(",");
    counts.set(name, (counts.get(name) ?? 0) + Number(count));
  }
  assert.equal(here.check(shared("yob2005.txt")).things, counts.size);
  assert.match(here.run(["names", shared("yob2005.txt"), "--no-save"]).stdout, /\nIs it Jacob,/);

  const shipped = here.read(join(import.meta.dirname, "../../web/decks/names.txt"));
  const greatest = [...counts.values()].sort((a, b) => b - a).slice(0, 2000);
  const ours = shipped.trim().split("\n");
  assert.deepEqual(
    ours.map((name) => counts.get(name)),
    greatest,
  );
});

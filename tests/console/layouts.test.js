import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { chain, folderWith, lesson, pets, root } from "./twenty.js";

const layout = (name) => join(root, "tests/fixtures/layouts", name);

test("another program's file is read, with a note on how", (t) => {
  const here = folderWith(t);
  const right = here.read(layout("right.txt"));
  for (const [name, kind, first] of [
    ["named-branches.xml", "other-xml"],
    ["named-branches.json", "other-json"],
    ["one-element.xml", "other-xml"],
    ["paths.txt", "paths"],
    ["by-position.xml", "other-xml", "yes"],
    ["left-right.json", "other-json", "no"],
    ["marker-tab.txt", "other-markers", "yes"],
    ["marker-alone.txt", "lone-markers", "yes"],
  ]) {
    const order = first ? ["--first", first] : [];
    const { stdout, stderr } = here.run(["convert", layout(name), "-", ...order]);
    assert.equal(stdout, right, name);
    assert.match(stderr, /: note: read as .*'Is it awake at night\?' is yes for 'an owl'\n$/);
    assert.equal(here.check(layout(name), "--strict", ...order).layout, kind);
    if (first) assert.match(here.run(["check", layout(name)]).stderr, /--first yes/);
  }
});

test("play says that it saves beside such a file, and the saved deck needs no order", (t) => {
  const here = folderWith(t, { "t.json": '["Big?", "ant", "cow"]' });
  const play = ["play", "t.json", "--first", "no"];
  assert.doesNotMatch(here.run([...play, "--no-save"]).stderr, /left alone/);
  assert.match(here.run(play, [...lesson(["yes"], "whale"), "no"]).stderr, /left alone/);
  assert.equal(here.asQa("t.json.deck"), "Q:Big?\nQ:Is it like whale?\nA:whale\nA:cow\nA:ant\n");
  assert.equal(here.run(["play", "t.json"]).status, 0);
});

test("JSON is written at any height, and another parser reads it", (t) => {
  const here = folderWith(t, { "t.txt": pets, "deep.txt": chain(20_000) });
  assert.deepEqual(JSON.parse(here.asQa("t.txt", "--to", "json")), {
    question: "Is it an animal?",
    yes: { answer: "mouse" },
    no: { answer: "bicycle" },
  });
  here.run(["convert", "deep.txt", "deep.json", "--to", "json"]);
  assert.ok(here.asQa("deep.json") === here.read("deep.txt"));
});

test("check --strict fails on what a marker would, naming each line", (t) => {
  const here = folderWith(t, { "t.txt": pets, "loose.txt": "Q:Q:Big?\n\n a:cow\nA:null\n" });
  assert.equal(here.run(["check", "t.txt", "--strict"]).status, 0);
  assert.equal(here.run(["check", "loose.txt"]).status, 0);
  const { status, stderr } = here.run(["check", "loose.txt", "--strict"]);
  assert.equal(status, 1);
  assert.deepEqual(stderr.match(/(?<=^loose\.txt:)\d+/gm), ["1", "2", "3", "3", "4"]);
  const json = here.run(["check", "loose.txt", "--strict", "--json"]);
  assert.deepEqual([json.status, JSON.parse(json.stdout).warnings.length], [1, 5]);
});

test("past a limit, XML and JSON are refused under a cap on memory", (t) => {
  const opening = '{"question":"q","yes":{"answer":"a"},"no":';
  const here = folderWith(t, {
    "many.json": `${opening.repeat(1_000_000)}{"answer":"a"}${"}".repeat(1_000_000)}`,
    "deep.json": "[".repeat(9_000_000),
    "wide.xml": `<a>${"<b/>".repeat(9_000_000)}</a>`,
    "deep.xml": "<a>".repeat(1_000_000),
  });
  for (const [megabytes, name, message] of [
    [512, "many.json", /:1: .*2,000,000 nodes/],
    [512, "deep.json", /:1: .*8,000,000 fields/],
    [64, "deep.json", /: .*not enough memory/],
    [640, "wide.xml", /:1: .*8,000,000 fields/],
    [64, "deep.xml", /:1: .*2,000 deep/],
  ]) {
    const { status, stderr } = here.shell(`ulimit -v ${megabytes * 1024}; "$0" check ${name}`);
    assert.equal(status, 1, name);
    assert.match(stderr, message);
  }
});

import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { test } from "node:test";
import { chain, folderWith, pets } from "./twenty.js";

test("--help and --version succeed", (t) => {
  const here = folderWith(t);
  for (const [args, expected] of [
    [["--help"], /play[^]*names[^]*convert[^]*check/],
    [["play", "--help"], /--smart/],
    [["--version"], /^twenty \d+\.\d+\.\d+\n$/],
  ]) {
    const { status, stdout } = here.run(args);
    assert.equal(status, 0);
    assert.match(stdout, expected);
  }
});

test("a bad call gives status 2", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  for (const call of [
    "dance",
    "--loud",
    "play",
    "play -",
    "play t.txt --style odd",
    "convert t.txt",
    "convert t.txt out --to pdf",
    "check t.txt --first maybe",
    "check t.txt t.txt",
  ]) {
    const { status, stdout, stderr } = here.run(call.split(" "));
    assert.deepEqual([status, stdout], [2, ""], call);
    assert.match(stderr, /^twenty: /);
  }
});

test("a bad file gives status 1 and its line, and nothing is written", (t) => {
  const files = { "cut.txt": "Q:Big?\nA:whale\n", "n.txt": "Ann\nBob\n", "t.txt": pets };
  const here = folderWith(t, { ...files, "bare.txt": "Big?\nwhale\nant\n", "e.xml": "" });
  for (const [call, message] of [
    ["check cut.txt", /^cut\.txt:1: .*Big\?/],
    ["play cut.txt", /^cut\.txt:1: /],
    ["convert cut.txt t.txt", /^cut\.txt:1: /],
    ["play e.xml", /^e\.xml: .*empty/],
    ["play nope.txt", /^nope\.txt: .*No such file/],
    ["names nope.txt", /^nope\.txt: .*No such file/],
    ["check .", /^\.: .*directory/],
    ["check t.txt --from il", /^t\.txt:1: /],
    ["check bare.txt", /^bare\.txt: .*'Big\?'.*'whale'.*--first yes/],
    ["play n.txt", /^n\.txt: .*twenty names/],
    ["names t.txt", /^t\.txt: .*twenty play/],
    ["convert n.txt t.txt --to qa", /^t\.txt: .*names/],
  ]) {
    const { status, stdout, stderr } = here.run(call.split(" "));
    assert.deepEqual([status, stdout], [1, ""], call);
    assert.match(stderr, message);
  }
  for (const [name, text] of Object.entries(files)) assert.equal(here.read(name), text);
});

test("convert goes to every format and back", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  for (const [format, ...args] of [
    ["deck", "out.deck"],
    ["xml", "out.xml"],
    ["bare", "knowledge.txt"],
    ["bare", "tree.txt", "--to", "bare", "--first", "yes"],
    ["qa", "out.txt"],
    ["il", "out.txt", "--to", "il"],
    ["two-line", "out.xml", "--to", "two-line"],
  ]) {
    const { status, stdout, stderr } = here.run(["convert", "t.txt", ...args]);
    assert.deepEqual([status, stdout, stderr], [0, "", ""]);
    assert.equal(here.check(args[0], ...args.slice(3)).format, format);
    assert.equal(here.asQa(args[0], ...args.slice(3)), pets);
  }
  assert.match(here.asQa("t.txt", "--to", "dot"), /^digraph[^]*Is it an animal\?/);
});

test("a bare file is written in the order that its name or --first calls for", (t) => {
  const here = folderWith(t, { "bare.txt": "Big?\nwhale\nant\n" });
  here.run(["convert", "bare.txt", "knowledge.txt", "--first", "yes"]);
  assert.equal(here.read("knowledge.txt"), "Big?\nant\nwhale\n");
  assert.equal(here.asQa("bare.txt", "--first", "yes", "--to", "bare"), "Big?\nwhale\nant\n");
});

test("tree.txt is never read by a guess", (t) => {
  const here = folderWith(t, { "tree.txt": "Big?\nwhale\nant\n" });
  const { status, stderr } = here.run(["convert", "tree.txt", "-"]);
  assert.equal(status, 1);
  assert.match(stderr, /'Big\?' for 'whale' is yes, run this again with --first yes/);
  assert.equal(here.asQa("tree.txt", "--first", "yes"), "Q:Big?\nA:whale\nA:ant\n");
});

test("a code page is named, can be put right, and is never saved over on a guess", (t) => {
  const russian = Buffer.from("A:\xEA\xEE\xF8\xEA\xE0\n", "latin1");
  const here = folderWith(t, { "ru.txt": russian });
  const { stdout, stderr } = here.run(["convert", "ru.txt", "-"]);
  assert.equal(stdout, "A:кошка\n");
  assert.match(stderr, /^ru\.txt: note: read as windows-1251; .*--encoding/);
  assert.equal(here.asQa("ru.txt", "--encoding", "windows-1252"), "A:êîøêà\n");
  assert.match(here.run(["convert", "ru.txt", "ru.txt"]).stderr, /would lose its letters/);
  assert.equal(here.run(["convert", "ru.txt", "ru.txt", "--encoding", "windows-1251"]).status, 0);
  assert.equal(here.read("ru.txt"), "A:кошка\n");
});

test("convert says what a format changed, and keeps names a list", (t) => {
  const here = folderWith(t, { "t.txt": "Q:Big\nA:whale\nA:ant\n", "n.csv": "Bo,M,5\nAl,M,9\n" });
  assert.match(
    here.run(["convert", "t.txt", "knowledge.txt"]).stderr,
    /^knowledge\.txt: note: .*1/,
  );
  assert.equal(here.asQa("n.csv"), "Al\nBo\n");
});

test("- is standard input or output, at any length", (t) => {
  const here = folderWith(t, { "t.txt": chain(20_000) });
  assert.equal(here.shell('cat t.txt | "$0" convert - -').stdout, here.read("t.txt"));
  assert.deepEqual(here.list(), ["t.txt"]);
});

test("check counts distinct texts, and reports warnings with their lines", (t) => {
  const tree = 'My "best" \\ tree\nQ:Big?\nA:cat\nQ:Furry\nA:Cat\nA:ant\n';
  const here = folderWith(t, { "t.txt": tree });
  const { warnings, ...counts } = here.check("t.txt");
  assert.deepEqual(counts, { format: "qa", nodes: 5, things: 2, questions: 2, height: 2 });
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /^line 1: /);
  const { status, stdout, stderr } = here.run(["check", "t.txt"]);
  assert.equal(status, 0);
  assert.match(stdout, /cat[^]*Furry/);
  assert.match(stderr, /^t\.txt:1: warning: /);
});

test("past a limit comes a refusal, also under a cap on memory", (t) => {
  const here = folderWith(t, {
    "huge.txt": pets,
    "long.txt": `A:${"x".repeat(10_001)}\n`,
    "many.txt": `${"Q:q\nA:a\n".repeat(1_000_000)}A:a\n`,
  });
  truncateSync(here.path("huge.txt"), 2 ** 27 + 1);
  for (const [megabytes, call, message] of [
    [32, '"$0" check huge.txt', /^huge\.txt: .*128 MB/],
    [32, '"$0" check long.txt', /^long\.txt:1: .*10,000/],
    [128, '"$0" check many.txt', /^many\.txt:.*2,000,000/],
    [256, 'yes | "$0" check -', /^-: .*128 MB/],
    [32, 'yes | "$0" check -', /^-: .*not enough memory/],
  ]) {
    const { status, stderr } = here.shell(`ulimit -v ${megabytes * 1024}; ${call}`);
    assert.equal(status, 1, call);
    assert.match(stderr, message);
  }
});

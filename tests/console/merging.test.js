import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { folderWith, lesson, pets, program } from "./twenty.js";

const taught = (thing, question) => pets.replace("A:mouse", `Q:${question}\nA:${thing}\nA:mouse`);
const linkTo = (text) => `https://school.example/#deck=${deflateSync(text).toString("base64url")}`;
const files = {
  "base.txt": pets,
  "sam.txt": taught("cat", "Does it purr?"),
  "kim.txt": taught("shit", "Does it smell?"),
};

test("merge lists what each file brings, and leaves out what is unticked", (t) => {
  const here = folderWith(t, files);
  const merge = (...more) => here.run(["merge", "base.txt", "sam.txt", "kim.txt", ...more]);
  assert.equal(
    merge("--dry-run").stdout,
    `1 [ ] New thing: “shit”  (May be rude. From kim.txt)
2 [x] New thing: “cat”  (From sam.txt)
3 [x] New question: “Does it purr?”  (From sam.txt)
4 [ ] New question: “Does it smell?”  (From kim.txt)
`,
  );
  assert.deepEqual(here.list(), Object.keys(files).sort());
  assert.equal(merge("--out", "all.txt").status, 0);
  assert.equal(here.read("all.txt"), files["sam.txt"]);
  assert.equal(merge("--take", "1", "--skip", "2,3", "--out", "-").stdout, files["kim.txt"]);
  assert.equal(merge("--skip", "5", "--out", "x.txt").status, 2);
  assert.equal(merge().status, 2);
});

test("merge lists the answers that no copy has, and asks for them if told to", (t) => {
  const here = folderWith(t, { ...files, "ann.txt": taught("dog", "Does it bark?") });
  const merge = ["merge", "base.txt", "sam.txt", "ann.txt", "--out", "all.txt"];
  assert.match(here.run(merge).stdout, /--ask.*\n {2}For “dog”: Does it purr\?\n$/);
  assert.match(here.read("all.txt"), /Q:Is it dog\?\nA:dog\nQ:Does it purr\?/);
  here.run([...merge, "--ask"], ["no"]);
  assert.match(here.read("all.txt"), /A:cat\nQ:Does it bark\?\nA:dog\nA:mouse/);
});

test("played copies merge in place, and a second merge changes nothing", (t) => {
  const here = folderWith(t, files);
  for (const name of ["base", "owl", "bat"]) here.run(["convert", "base.txt", `${name}.deck`]);
  for (const name of ["owl", "bat"]) here.run(["play", `${name}.deck`], lesson(["yes"], name));
  const merge = () => here.run("merge base.deck owl.deck bat.deck --out base.deck".split(" "));
  assert.equal(merge().status, 0);
  const merged = here.read("base.deck");
  assert.equal(here.check("base.deck").things, 4);
  assert.equal(merge().stdout, "There is nothing new to merge.\n");
  assert.equal(here.read("base.deck"), merged);
});

test("merge takes share links, one by one or in a file", (t) => {
  const links = `Ann: ${linkTo(taught("dog", "Does it bark?"))}.\n`;
  const here = folderWith(t, { ...files, "links.txt": links });
  const link = linkTo(files["sam.txt"]);
  const { stdout } = here.run(["merge", "base.txt", link, "links.txt", "--out", "all.txt"]);
  assert.match(stdout, /“cat” {2}\(From link 1\)\n.*“dog” {2}\(From Ann\)/);
  assert.equal(here.check("all.txt").things, 4);
});

test("a bad copy is named, and nothing is written", (t) => {
  const bad = { "cut.txt": "Q:Big?\n", "names.txt": "Ann\nBob\n", b: "twenty-backup 1\nend\n" };
  const here = folderWith(t, { ...files, ...bad });
  for (const [other, error] of [
    ["cut.txt", /^cut.txt:1: /],
    ["names.txt", /^names.txt: it is a list of names/],
    ["b", /^b: a backup can be merged only in the page/],
    [linkTo(pets).slice(0, -9), /^link 1: the link is damaged/],
  ]) {
    const { status, stderr } = here.run(["merge", "base.txt", "sam.txt", other, "--out", "out"]);
    assert.equal(status, 1);
    assert.match(stderr, error);
    assert.ok(!here.list().includes("out"));
  }
});

test("diff prints nothing for one deck in two formats, and else a line for each change", (t) => {
  const swapped = "Q:Is it alive?\nA:bicycle\nA:mouse\n";
  const here = folderWith(t, { ...files, "swapped.txt": swapped });
  here.run(["convert", "base.txt", "base.xml"]);
  const diff = (other) => {
    const { status, stdout } = here.run(["diff", "base.txt", other]);
    assert.equal(status, 0);
    return stdout;
  };
  assert.equal(diff("base.xml"), "");
  assert.equal(diff("sam.txt"), "New thing: “cat”\nNew question: “Does it purr?”\n");
  assert.equal(
    diff("swapped.txt"),
    "Reworded: “Is it an animal?” to “Is it alive?”\nSwapped: yes and no of “Is it an animal?”\n",
  );
});

test("merge unwraps a filtered link, and names each line that holds none", (t) => {
  const filtered = `https://filter.example/?url=${encodeURIComponent(linkTo(files["sam.txt"]))}&a=1`;
  const links = `Sam: ${filtered}\nKim: https://short.example/x1\nThanks, miss\n`;
  const here = folderWith(t, { ...files, "links.txt": links });
  const { stdout, stderr } = here.run(["merge", "base.txt", "links.txt", "--dry-run"]);
  assert.match(stdout, /“cat” {2}\(From Sam\)/);
  assert.match(stderr, /“Kim: \S+” carries no lessons.*\n.*1 line: “Thanks, miss”/);
  assert.equal(here.run(["merge", "base.txt", "https://short.example/x1", "--dry-run"]).status, 1);
});

test("insults are rude in any number, and everyday names are not", (t) => {
  const rude = ["a wanker", "a dickhead", "dickheads", "bitches", "a fucker", "hentai"];
  const everyday = ["cock-a-doodle-doo", "a pansy", "kung fu", "a swallow", "spices", "a hoe"];
  const things = [...rude, ...everyday];
  const tree = things.map((thing, index) => `Q:Is it number ${index}?\nA:${thing}\n`).join("");
  const { stdout } = folderWith(t, { "t.txt": `${tree}A:a cat\n` }).run(["check", "t.txt"]);
  assert.deepEqual(new Set(stdout.match(/(?<=Remove the thing “)[^”]+/g)), new Set(rude));
});

test("nothing in Anything is taken for rude", (t) => {
  const { stdout } = folderWith(t, {}).run([
    "check",
    join(dirname(program), "decks/anything.deck"),
  ]);
  assert.match(stdout, /things/i);
  assert.doesNotMatch(stdout, /Rude entries/);
});

test("check lists rude entries and nearly equal names, and clean mends them", (t) => {
  const harmless = "Q:Is it in Scunthorpe?\nA:a blue tit\nQ:Does it poop?\nA:a peacock\n";
  const untidy = `${harmless}Q:Does it smell?\nA:Shit\nQ:Is it one?\nA:a cat\nA:cats\n`;
  const here = folderWith(t, { "t.txt": untidy });
  assert.ok(
    here.run(["check", "t.txt"]).stdout.endsWith(`
Rude entries: 1
  Remove the thing “Shit”

Nearly the same names: 1
  Unite “cats” with “a cat”
`),
  );
  assert.equal(here.run(["clean", "t.txt", "--out", "t.txt"]).status, 0);
  assert.equal(here.read("t.txt"), `${harmless}A:a cat\n`);
});

// Uses the project from outside the checkout, as someone who takes it away would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";

const root = resolve(import.meta.dirname, "../..");
const outside = mkdtempSync(join(tmpdir(), "twenty-install-"));
const prefix = join(outside, "moved prefix");
const jobs = process.env.TWENTY_JOBS ?? String(availableParallelism());

function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: outside, encoding: "utf8", ...options });
  assert.equal(result.status, 0, `${command} ${args.join(" ")}\n${result.stdout}${result.stderr}`);
  return result.stdout;
}

/** Builds a copy of the example, and has it lose a game on an XML file. Returns its folder. */
function buildAndPlayExample(name, ...definitions) {
  const build = join(outside, name);
  run("cmake", ["-S", "example", "-B", build, ...definitions]);
  run("cmake", ["--build", build, "-j", jobs]);
  const input = "no\nno\nno\nno\nno\nno\nA worm.\nDoes it live in soil?\nyes\n";
  const output = run(join(build, "one_game"), ["animals.xml"], { input });
  assert.match(output, /I know! Is it a snake\? /);
  assert.match(output, /\nQ:Does it live in soil\?\nA:worm\nA:snake\n$/);
  return build;
}

before(() => {
  run("cmake", ["--install", join(root, "build/native"), "--prefix", join(outside, "prefix")]);
  renameSync(join(outside, "prefix"), prefix);
  cpSync(join(root, "examples"), join(outside, "example"), { recursive: true });
  cpSync(join(root, "web/decks/animals.xml"), join(outside, "animals.xml"));
});

after(() => rmSync(outside, { recursive: true, force: true }));

test("the installed program finds its decks, even after a move", () => {
  const twenty = join(prefix, "bin/twenty");
  assert.ok(run(twenty, ["--help"]).includes(join(prefix, "share/twenty/decks")));
  assert.match(run(twenty, ["names"], { input: "c\nno\nno\n" }), /Is it Jacob, .*I win!/);
  assert.match(run(twenty, ["play", "anything.deck", "--smart"], { input: "" }), /\? \n$/);
  assert.deepEqual(
    readdirSync(join(prefix, "share/twenty/decks")).sort(),
    ["anything.about", "anything.deck", ...readdirSync(join(root, "web/decks"))].sort(),
  );
});

test("the licences of all that is installed go with it", () => {
  const libraries = ["libxml2", "utf8proc", "snowball", "json", "cli11", "zlib"];
  for (const name of ["twenty-questions", "names", ...libraries]) {
    const text = readFileSync(join(prefix, "share/twenty/licences", `${name}.txt`), "utf8");
    assert.match(text, /copyright|public domain/i);
  }
});

test("the headers are those that the library's page names, and all that those need", () => {
  const page = readFileSync(join(root, "docs/library.md"), "utf8");
  const input = page
    .match(/\w+\/[\w/]+\.hpp/g)
    .map((header) => `#include "${header}"\n`)
    .join("");
  const folder = join(prefix, "include/twenty");
  const flags = ["-std=c++20", "-I.", "-MM", "-xc++", "-"];
  const needed = run(process.env.CXX ?? "c++", flags, { input, cwd: folder });
  assert.deepEqual(
    new Set(readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".hpp"))),
    new Set(needed.match(/\w[\w/]+\.hpp/g)),
  );
});

test("the example builds against the installed package alone", () => {
  const build = buildAndPlayExample("found", `-DCMAKE_PREFIX_PATH=${prefix}`);
  const folder = /^TwentyQuestions_DIR:PATH=(.*)/m.exec(
    readFileSync(join(build, "CMakeCache.txt"), "utf8"),
  )[1];
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), "utf8");
    assert.ok(!text.includes(root) && !text.includes("twenty-questions/native"), name);
  }
});

test("the example builds by FetchContent from a git URL, with nothing of the page's", () => {
  // A repository of the files as they stand, since the checkout may have changes or no branch.
  const repository = join(outside, "repository");
  const listed = run("git", ["ls-files", "-z", "-co", "--exclude-standard"], { cwd: root });
  for (const file of listed.split("\0").filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const git = (...args) => run("git", args, { cwd: repository });
  git("init", "-q", "-b", "main");
  git("add", ".");
  git("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Test");

  const url = `-DTWENTY_GIT_URL=file://${repository}`;
  const build = buildAndPlayExample("fetched", url, "-DTWENTY_JOIN_FILES=ON");
  const made = readdirSync(join(build, "_deps/twentyquestions-build"));
  assert.deepEqual(made.filter((name) => name.endsWith(".a")).sort(), [
    "libtwenty_editing.a",
    "libtwenty_formats.a",
    "libtwenty_game.a",
    "libtwenty_knowledge.a",
    "libtwenty_language.a",
  ]);
  assert.doesNotMatch(
    readFileSync(join(build, "CMakeCache.txt"), "utf8"),
    /emscripten|imgui|sdl2/i,
  );
});

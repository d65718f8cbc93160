import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, mkdirSync, statSync, symlinkSync, watch } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chain, folderWith, lesson, pets } from "./twenty.js";

const again = "Challenge me again? ";
const withCat = "Q:Is it an animal?\nQ:Is it like cat?\nA:cat\nA:mouse\nA:bicycle\n";
const teachCat = lesson(["yes"], "cat");
const isRoot = process.getuid() === 0;
const needsUnshare = {
  skip: spawnSync("unshare", ["-rm", "true"]).status !== 0 && "user namespaces are unavailable",
};

/** Starts the program, and waits until it has finished the game that `replies` end with. */
async function played(here, args, replies) {
  const running = here.start(args);
  running.type(...replies);
  await running.prompted(again);
  return running;
}

/** The same, but it waits at the lesson's last prompt, which "yes" answers. */
async function nearlyTaught(here, args, replies) {
  const running = here.start(args);
  running.type(...replies.slice(0, -1));
  await running.prompted("answer for your object? ");
  return running;
}

test("each game is saved as it ends, so a kill loses none", async (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const running = await played(here, ["play", "t.txt"], teachCat);
  assert.equal(here.read("t.txt"), withCat);
  running.type("yes", ...lesson(["no"], "car"));
  await running.prompted(`from bicycle: And what is the answer for your object? ${again}`);
  running.child.kill("SIGKILL");
  await running.status();
  assert.equal(here.read("t.txt"), withCat.replace("A:bi", "Q:Is it like car?\nA:car\nA:bi"));
  assert.equal(running.stderr, "");
});

test("what a format leaves behind is said once, however many games are saved", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const { stderr } = here.run(["play", "t.txt", "--smart"], Array(12).fill("yes"));
  assert.equal(stderr.match(/note: /g).length, 1);
});

test("a save that failed is made good after a later game", async (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const running = await nearlyTaught(here, ["play", "t.txt"], teachCat);
  here.write("t.txt", "Q:Half an edit?\n");
  running.type("yes");
  await running.prompted(again);
  here.write("t.txt", pets);
  running.type("yes", "no", "yes");
  await running.prompted(`I win!\n${again}`);
  assert.equal(here.read("t.txt"), withCat);
});

test("a save clears up after killed consoles, and after nobody else", (t) => {
  const { pid: dead } = spawnSync("true");
  const kept = [`.twenty-${process.pid}-0.tmp`, `.twenty-${dead}-0.tmp.mine`, ".twenty-notes.tmp"];
  const here = folderWith(t, { "t.txt": pets, [`.twenty-${dead}-0.tmp`]: "Q:Is" });
  for (const name of kept) here.write(name, "");
  here.run(["play", "t.txt"], teachCat);
  assert.deepEqual(here.list(), [...kept, "t.txt"].sort());
});

const needsPreload = {
  skip:
    (process.platform !== "linux" || spawnSync("cc", ["-v"]).status !== 0) && "needs Linux and cc",
};

/** Runs the program with `args`, where flock fails with ENOLCK if `condition` holds, in C. */
function withFailingLocks(here, condition, args, replies) {
  const source = `#include <errno.h>
    #include <fcntl.h>
    int flock(int file, int how) { errno = ENOLCK; return ${condition} ? -1 : 0; }`;
  const library = here.path("../flock.so");
  spawnSync("cc", ["-shared", "-fPIC", "-xc", "-", "-o", library], { input: source });
  return here.shell(`LD_PRELOAD='${library}' "$0" ${args}`, replies);
}

test("it locks only what is open for writing, as NFS demands", needsPreload, (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const readOnly = "(fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY";
  assert.equal(withFailingLocks(here, readOnly, "play t.txt", teachCat).stderr, "");
  assert.equal(withFailingLocks(here, readOnly, "play knowledge.txt", []).stderr, "");
  assert.deepEqual(here.list(), ["knowledge.txt", "t.txt"]);
});

test("where there are no locks it warns once, and still saves", needsPreload, (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const replies = [...teachCat, "yes", ...lesson(["no"], "car")];
  const { status, stderr } = withFailingLocks(here, "1", "play t.txt", replies);
  assert.equal(status, 0);
  assert.match(stderr, /^t\.txt: warning: can't lock the file.*\n$/);
  assert.equal(here.check("t.txt").things, 4);
});

test("the end of input saves finished lessons, and drops a half-taught one", (t) => {
  const here = folderWith(t, { "t.txt": pets });
  assert.equal(here.run(["play", "t.txt"], [...teachCat, "yes", "no", "no", "car"]).status, 0);
  assert.equal(here.read("t.txt"), withCat);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  test(`${signal} saves`, async (t) => {
    const here = folderWith(t, { "t.txt": pets });
    const running = await played(here, ["play", "t.txt"], teachCat);
    running.child.kill(signal);
    assert.equal(await running.status(), 0);
    assert.equal(here.read("t.txt"), withCat);
  });
}

test("a reader that goes away doesn't cost the lesson", async (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const running = await played(here, ["play", "t.txt"], teachCat);
  running.child.stdout.destroy();
  running.type("yes");
  assert.equal(await running.status(), 0);
  assert.equal(here.read("t.txt"), withCat);
});

test("a session that is cut off before it has a file name leaves a copy", (t) => {
  const here = folderWith(t);
  const { status, stderr } = here.run([], ["no", ...lesson([], "cat")]);
  const [copy] = here.rescued();
  assert.equal(status, 0);
  assert.ok(stderr.includes(copy));
  assert.equal(here.asQa(copy), "Q:Is it like cat?\nA:cat\nA:computer\n");
});

test("a save keeps the permissions and follows symbolic links", (t) => {
  const here = folderWith(t);
  mkdirSync(here.path("sub"));
  here.write("sub/real.txt", pets);
  chmodSync(here.path("sub/real.txt"), 0o664);
  symlinkSync("real.txt", here.path("sub/near.txt"));
  symlinkSync("sub/near.txt", here.path("link.txt"));
  symlinkSync("sub/new.txt", here.path("dangling.txt"));
  here.shell(
    'umask 077; "$0" play link.txt; umask 027; "$0" convert link.txt dangling.txt',
    teachCat,
  );
  for (const [link, file, mode] of [
    ["link.txt", "sub/real.txt", 0o664],
    ["dangling.txt", "sub/new.txt", 0o640],
  ]) {
    assert.ok(lstatSync(here.path(link)).isSymbolicLink());
    assert.equal(here.read(file), withCat);
    assert.equal(statSync(here.path(file)).mode & 0o777, mode);
  }
});

test("a read-only file is kept", isRoot ? needsUnshare : {}, (t) => {
  const here = folderWith(t, { "t.txt": pets });
  chmodSync(here.path("t.txt"), 0o444);
  // Root may write any file, but not from inside a user namespace.
  const { status, stderr } = here.shell(`${isRoot ? "unshare -U" : ""} "$0" play t.txt`, teachCat);
  assert.equal(status, 1);
  assert.match(stderr, /^t\.txt: can't write the file: Permission denied/);
  assert.equal(here.read("t.txt"), pets);
});

test("a save that passes the limit on file size leaves the old file whole", (t) => {
  const here = folderWith(t, { "t.txt": chain(1000) });
  const { status, stderr } = here.shell('ulimit -f 8; "$0" play t.txt', teachCat);
  assert.equal(status, 1);
  assert.match(stderr, /^t\.txt: can't write the file: File too large\n.*not saved/);
  assert.equal(here.read("t.txt"), chain(1000));
  assert.deepEqual([here.list(), here.rescued()], [["t.txt"], []]);
});

test("a full disk keeps the old file", needsUnshare, (t) => {
  const here = folderWith(t, {
    "t.txt": chain(1500),
    "on_small_disk.sh": `mkdir disk && mount -t tmpfs -o size=64k none disk && cp t.txt disk || exit
      "$1" play disk/t.txt; echo "status $?"; cmp t.txt disk/t.txt && ls -A disk`,
  });
  const { stdout, stderr } = here.shell('unshare -rm sh on_small_disk.sh "$0"', teachCat);
  assert.match(stderr, /No space left on device/);
  assert.match(stdout, /status 1\nt\.txt\n$/);
  assert.match(here.asQa(here.rescued()[0]), /A:cat\n/);
});

const needsScript = {
  skip: spawnSync("script", ["-qec", "true", "/dev/null"]).status !== 0 && "`script` is missing",
};
test("at a terminal, a failed save asks for another file name", needsScript, (t) => {
  const here = folderWith(t, { "t.txt": chain(1000) });
  const replies = [...teachCat, "no", "t.txt", "-"];
  const { status, stdout } = here.shell(
    `script -qec "ulimit -f 8; '$0' play t.txt" /dev/null`,
    replies,
  );
  assert.equal(status, 0);
  assert.match(stdout, /File too large[^]*file name\? Error: t\.txt[^]*\nA:cat\r\n/);
  assert.equal(here.read("t.txt"), chain(1000));
});

test("killed while saving, it leaves the old file or the new one", async (t) => {
  const before = chain(200_000);
  const after = before.replace("A:thing 0\n", "Q:Is it like cat?\nA:cat\nA:thing 0\n");
  let killedInTime = 0;
  for (const delay of [0, 0, 0, 1, 2, 4, 8, 16, 32]) {
    const here = folderWith(t, { "t.txt": before });
    const running = await nearlyTaught(here, ["play", "t.txt"], teachCat);
    const watcher = watch(here.path(), async () => {
      if (delay > 0) await sleep(delay);
      running.child.kill("SIGKILL");
    });
    running.type("yes", "no");
    if ((await running.status()) === "SIGKILL") killedInTime += 1;
    watcher.close();
    assert.ok([before, after].includes(here.read("t.txt")));
  }
  assert.ok(killedInTime > 0);
});

test("consoles that save one file at once keep every lesson", async (t) => {
  const here = folderWith(t, { "t.txt": chain(20_000) });
  const things = ["cat", "dog", "eel", "fox", "gnu", "hen"];
  const paths = [["yes"], ["no", "yes"]];
  const consoles = await Promise.all(
    things.map((thing, i) => nearlyTaught(here, ["play", "t.txt"], lesson(paths[i % 2], thing))),
  );
  consoles.forEach((running) => running.type("yes", "no"));
  for (const running of consoles) assert.equal(await running.status(), 0);
  const saved = here.read("t.txt");
  for (const thing of things) assert.ok(saved.includes(`Q:Is it like ${thing}?\nA:${thing}\n`));
  assert.equal(here.check("t.txt").nodes, 40_001 + 2 * things.length);
  assert.equal(consoles.filter(({ stderr }) => /both kept/.test(stderr)).length, things.length - 1);
});

test("two consoles that start the same missing file keep both lessons", async (t) => {
  const here = folderWith(t);
  const args = ["play", "knowledge.txt"];
  const first = here.start(args);
  first.type("no", "no", "Cat");
  await first.prompted("no for Elephant: ");
  here.run(args, ["yes", "no", "Ice", "Is it cold?"]);
  first.type("Does it purr?", "no");
  assert.equal(await first.status(), 0);
  const both =
    "Is it a non-living object?\nDoes it purr?\nElephant\nCat\nIs it cold?\nStone\nIce\n";
  assert.equal(here.read("knowledge.txt"), both);
});

test("two name games on one list keep both names", async (t) => {
  const here = folderWith(t, { "n.txt": "Maria\nSam\n" });
  const first = await played(here, ["names", "n.txt"], ["b", "Ann"]);
  here.run(["names", "n.txt"], ["b", "Bob", "no", "yes"]);
  first.type("no", "yes");
  assert.equal(await first.status(), 0);
  assert.equal(here.read("n.txt"), "Maria\nBob\nAnn\nSam\n");
});

test("the session merges into the file that it recalled", async (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const session = await played(here, [], ["yes", "t.txt", ...lesson(["no"], "car")]);
  here.run(["play", "t.txt"], teachCat);
  session.type("no", "yes", "./t.txt");
  assert.equal(await session.status(), 0);
  assert.equal(here.read("t.txt"), withCat.replace("A:bi", "Q:Is it like car?\nA:car\nA:bi"));
});

test("the session asks before it replaces a file that was written during play", async (t) => {
  const here = folderWith(t);
  const session = await played(here, [], ["no", "yes"]);
  await sleep(50); // File times are coarser than the clock.
  here.write("t.txt", pets);
  session.type("no", "yes", "t.txt");
  await session.prompted("to replace it\nWhat is the file name? ");
  assert.equal(here.read("t.txt"), pets);
  session.type("t.txt");
  assert.equal(await session.status(), 0);
  assert.equal(here.read("t.txt"), "A:computer\n");
});

test("a file that was damaged during play is left alone, and the lesson is kept", async (t) => {
  const here = folderWith(t, { "t.txt": pets });
  const running = await nearlyTaught(here, ["play", "t.txt"], teachCat);
  here.write("t.txt", "Q:Half an edit?\n");
  running.type("yes", "no");
  assert.equal(await running.status(), 1);
  assert.match(running.stderr, /^t\.txt:1: another program changed/);
  assert.equal(here.read("t.txt"), "Q:Half an edit?\n");
  assert.equal(here.asQa(here.rescued()[0]), withCat);
});

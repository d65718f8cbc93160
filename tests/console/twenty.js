// Drives the real program: build/native/twenty, or the one that $TWENTY names.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");
export const program = resolve(process.env.TWENTY ?? join(root, "build/native/twenty"));
export const sharedFiles = resolve(root, "../shared/data/files");
export const needsShared = { skip: !existsSync(sharedFiles) && "../shared/data is absent" };

export const pets = "Q:Is it an animal?\nA:mouse\nA:bicycle\n";

/** The replies that teach `thing` in place of the answer at the end of `path`. */
export const lesson = (path, thing) => [...path, "no", thing, `Is it like ${thing}?`, "yes"];

/** A Q:/A: file that is `questions` deep on its no side. */
export function chain(questions) {
  const pairs = Array.from({ length: questions }, (_, i) => `Q:Is it number ${i}?\nA:thing ${i}\n`);
  return `${pairs.join("")}A:the last\n`;
}

const typed = (replies) => replies.map((reply) => `${reply}\n`).join("");

/** A running program. */
class Console {
  stdout = "";
  stderr = "";

  constructor(child) {
    this.child = child;
    this.closed = once(child, "close");
    for (const stream of ["stdout", "stderr"]) {
      child[stream].setEncoding("utf8").on("data", (text) => (this[stream] += text));
    }
  }

  type(...replies) {
    this.child.stdin.write(typed(replies));
  }

  async prompted(text) {
    while (!this.stdout.endsWith(text)) {
      const ended = this.closed.then(() => true);
      const wrote = once(this.child.stdout, "data").then(() => false);
      assert.ok(!(await Promise.race([wrote, ended])), `no "${text}" in: ${this.stdout}`);
    }
  }

  async status() {
    const [code, signal] = await this.closed;
    return code ?? signal;
  }
}

/** A folder to run the program in, holding `files`, and removed when the test ends. */
export function folderWith(test, files = {}) {
  const base = mkdtempSync(join(tmpdir(), "twenty-test-"));
  test.after(() => rmSync(base, { recursive: true, force: true }));
  const [cwd, temporary] = [join(base, "here"), join(base, "temporary")];
  [cwd, temporary].forEach((folder) => mkdirSync(folder));
  const options = { cwd, env: { ...process.env, TMPDIR: temporary }, timeout: 120_000 };
  const waiting = { ...options, encoding: "utf8", maxBuffer: 1 << 28 };

  const folder = {
    path: (name = "") => join(cwd, name),
    list: () => readdirSync(cwd).sort(),
    read: (name) => readFileSync(resolve(cwd, name), "utf8"),
    write: (name, text) => writeFileSync(join(cwd, name), text),
    rescued: () => readdirSync(temporary).map((name) => join(temporary, name)),

    run: (args, replies = []) => spawnSync(program, args, { ...waiting, input: typed(replies) }),

    /** Runs a line of bash, in which "$0" is the program. */
    shell: (line, replies = []) =>
      spawnSync("bash", ["-c", line, program], { ...waiting, input: typed(replies) }),

    start(args) {
      const child = spawn(program, args, options);
      test.after(() => child.kill("SIGKILL"));
      return new Console(child);
    },

    /** Types the replies that `log` has in «», and expects exactly the rest to be printed. */
    converse(args, log) {
      const reply = /«(.*)»\n/g;
      const replies = [...log.matchAll(reply)].map((match) => match[1]);
      const result = folder.run(args, replies);
      assert.equal(result.stdout, log.replace(reply, ""));
      assert.equal(result.status, 0, result.stderr);
      return result;
    },

    check(name, ...args) {
      const result = folder.run(["check", name, "--json", ...args]);
      assert.equal(result.status, 0, result.stderr);
      return JSON.parse(result.stdout);
    },

    asQa: (name, ...args) => folder.run(["convert", name, "-", ...args]).stdout,
  };
  for (const [name, text] of Object.entries(files)) folder.write(name, text);
  return folder;
}

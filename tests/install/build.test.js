// The build's own guards: which source a library comes from, its patches, and the layer check.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterEach, beforeEach, test } from "node:test";

const root = resolve(import.meta.dirname, "../..");
let scratch;
beforeEach(() => (scratch = mkdtempSync(join(tmpdir(), "twenty-build-"))));
afterEach(() => rmSync(scratch, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
}

const run = (command, args, env = {}) =>
  spawnSync(command, args, { cwd: scratch, encoding: "utf8", env: { ...process.env, ...env } });

/** Fetches a library whose tested version is 1.2b, with folders in place of Debian and GitHub. */
function fetchLibrary({ debian, upstream }) {
  write("debian/lib/origin", "Debian");
  write("github/owner/lib.git/origin", "upstream");
  const script = `set -euo pipefail
    source "$0/scripts/lib/builds.sh"
    if ${upstream}; then (
      cd github/owner/lib.git && git init -q && git add . &&
        git -c user.name=Test -c user.email=test@example.org commit -qm Release && git tag v1.2b
    ) fi
    source_of() { echo 1.2b lib stable owner/lib v1.2b; }
    download_from_debian() {
      [[ -n "${debian}" ]] && tar -czf "$3/lib_${debian}.orig.tar.gz" -C debian lib
    }
    need_source lib
    cat "$(source_folder lib)"/{.version,origin}`;
  return run("bash", ["-c", script, root], {
    TWENTY_CACHE: join(scratch, "cache"),
    GIT_ALLOW_PROTOCOL: "file",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.file://${scratch}/github/.insteadOf`,
    GIT_CONFIG_VALUE_0: "https://github.com/",
  });
}

for (const [debian, origin] of [
  ["1.2b+ds", "Debian"],
  ["1.3+dfsg", "upstream"],
  ["1.2b+dfsg+really1.0", "upstream"],
  ["", "upstream"],
]) {
  test(`where Debian has ${debian || "nothing"}, the tested version comes from ${origin}`, () => {
    const { stdout, stderr } = fetchLibrary({ debian, upstream: true });
    assert.equal(stdout, `1.2b\n${origin}`, stderr);
    assert.doesNotMatch(stderr, /warning: building/);
  });
}

test("an untested version is the last resort, with a warning each time that it is used", () => {
  for (let time = 0; time < 2; time++) {
    const { stdout, stderr } = fetchLibrary({ debian: "1.3+ds", upstream: false });
    assert.equal(stdout, "1.3\nDebian", stderr);
    assert.match(stderr, /warning: building Debian's lib 1\.3, since the tested 1\.2b/);
  }
});

test("with no source to be had, the build stops", () => {
  const { status, stderr } = fetchLibrary({ debian: "", upstream: false });
  assert.notEqual(status, 0);
  assert.match(stderr, /could not fetch lib/);
});

test("SDL's recipe stops unless its patch finds just one place", () => {
  const recipe = join(root, "cmake/libraries/sdl2");
  for (const count of [0, 2]) {
    write("sdl/src/render/opengles2/SDL_render_gles2.c", "SDL_PIXELFORMAT_ABGR32,\n".repeat(count));
    const { status, stderr } = run("cmake", ["-S", recipe, "-B", "b", `-DSOURCES=${scratch}/sdl`]);
    assert.notEqual(status, 0);
    assert.match(stderr, new RegExp(`lists ABGR32 ${count} times`));
  }
});

test("a layer may include only what lies beneath it, however that is spelt", () => {
  write("src/app/app.hpp", "");
  const passes = (line) => {
    write("src/game/game.cpp", `${line}\n`);
    const settings = [
      `FOLDER=${scratch}/src/game`,
      "ALLOWED=game|formats",
      "LIBRARIES=",
      "STAMP=s",
    ];
    const script = join(root, "cmake/check_includes.cmake");
    return run("cmake", [...settings.map((each) => `-D${each}`), "-P", script]).status === 0;
  };
  for (const header of ['"formats/a.hpp"', "<game/a.hpp>", "<vector>", "<sys/stat.h>"]) {
    assert.ok(passes(`#include ${header}`), header);
  }
  for (const header of ['"app/app.hpp"', "<app/app.hpp>", '"game/../app/app.hpp"', "<imgui.h>"]) {
    assert.ok(!passes(`#include ${header}`), header);
    assert.ok(!passes(`  #  include${header}`), header);
  }
});

test("the scripts use nothing that the Bash 3.2 of macOS lacks", () => {
  const newer = String.raw`\b(mapfile|readarray|coproc|wait -n)\b|(declare|local) -[Ang]|&>>|\|&|;;&|\$\{\w+(,,|\^\^|@)`;
  const folders = ["scripts", ".ci"].map((folder) => join(root, folder));
  const { status, stdout } = run("grep", ["-rnE", "--exclude=*.js", newer, ...folders]);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
});

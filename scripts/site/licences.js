// Gathers the licences of everything that the page ships, from the very sources it is built with.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const names = `The 2,000 names of the name game are the most popular US baby names of 2005, from the
Social Security Administration. That data is in the public domain.`;

const llvm = `Parts of libc++, libc++abi, libunwind and compiler-rt are compiled in. They are
under the Apache License 2.0 with LLVM Exceptions: https://llvm.org/LICENSE.txt`;

/** @param {string[]} path */
function read(...path) {
  return readFileSync(join(...path), "utf8").trim();
}

function emscriptenFolder() {
  const toolchain = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)cmake.Modules/m;
  const folder = toolchain.exec(read("build/web/CMakeCache.txt"))?.[1];
  if (!folder) throw new Error("build/web was not configured through emcmake");
  return folder;
}

/** @param {string} library */
function sourceFolder(library) {
  const script = `source scripts/lib/builds.sh && source_folder ${library}`;
  return execFileSync("bash", ["-c", script], { encoding: "utf8" }).trim();
}

function wordListFolder() {
  return execFileSync("bash", ["scripts/word_list"], { encoding: "utf8" }).trim();
}

export function gatherLicences() {
  const emscripten = emscriptenFolder();
  const packages = Object.keys(JSON.parse(read("package.json")).dependencies);
  const sections = [
    ...(existsSync("LICENSE") ? [["Twenty Questions", read("LICENSE")]] : []),
    ["Baby names", names],
    ["Dear ImGui", read(sourceFolder("imgui"), "LICENSE.txt")],
    ["SDL", read(sourceFolder("sdl2"), "LICENSE.txt")],
    ["libxml2", read(sourceFolder("libxml2"), "Copyright")],
    ["JSON for Modern C++", read(sourceFolder("json"), "LICENSE.MIT")],
    ["utf8proc", read(sourceFolder("utf8proc"), "LICENSE.md")],
    ["Snowball", read(sourceFolder("snowball"), "COPYING")],
    ["Rude words", read(wordListFolder(), "CREDIT")],
    ...packages.map((name) => [name, read("node_modules", name, "LICENSE")]),
    ["Emscripten", read(emscripten, "LICENSE")],
    ["musl", read(emscripten, "system/lib/libc/musl/COPYRIGHT")],
    ["LLVM's run-time libraries", llvm],
  ];
  const body = sections.map(([name, text]) => `${name}\n${"=".repeat(name.length)}\n\n${text}\n`);
  // The byte-order mark settles the encoding on hosts that name none.
  return `\uFEFFTwenty Questions: licences and credits\n\n\n${body.join("\n\n")}`;
}

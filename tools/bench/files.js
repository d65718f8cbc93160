// Reading and writing large files, by the console program and in WebAssembly.
import { execFileSync } from "node:child_process";
import { rmSync, statSync } from "node:fs";

import { printRatio, sideBySide } from "./report.js";

/** Runs a program that prints JSON. @param {string} program @param {string[]} args */
export function figuresOf(program, ...args) {
  return JSON.parse(execFileSync(program, args, { encoding: "utf8" }));
}

/**
 * @param {string[]} command Takes IN and OUT as its last arguments.
 * @param {string} file
 * @returns {{ms: number, peakBytes: number}}
 */
function copy(command, file) {
  const figures = figuresOf("build/native/bench_command", ...command, file, `${file}.copy`);
  rmSync(`${file}.copy`);
  return figures;
}

/** @param {import("./run.js").Inputs} inputs */
export async function measureFiles({ large, largest }) {
  const convert = ["build/native/twenty", "convert"];
  const [cp, once, tenfold] = await sideBySide(
    21,
    () => copy(["cp"], large).ms,
    () => copy(convert, large).ms,
    () => copy(convert, largest).ms,
  );
  printRatio("`twenty convert` on 200,000 nodes, against `cp`", [once, cp]);
  printRatio("The same at ten times the size", [tenfold, once]);

  const sizes = [copy(convert, largest).peakBytes, statSync(largest).size];
  const megabytes = sizes.map((bytes) => bytes / 1e6);
  printRatio("Peak memory for 2,000,000 nodes, against the file", megabytes, "MB");

  const loads = await sideBySide(
    11,
    () => figuresOf(process.execPath, "build/web/bench_load.cjs", largest).ms,
    () => figuresOf("build/native/bench_load", largest).ms,
  );
  printRatio("Loading 2,000,000 nodes in wasm, against native", loads);
}

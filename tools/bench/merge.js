// Merging a class's copies, against reading them.
import { figuresOf } from "./files.js";
import { printRatio } from "./report.js";

/** @param {import("./run.js").Inputs} inputs */
export async function measureMerge({ animals }) {
  const decks = { Anything: "build/native/decks/anything.deck", "animals.txt": animals };
  for (const [name, file] of Object.entries(decks)) {
    const { mergeMs, readMs } = figuresOf("build/native/bench_merge", file);
    printRatio(`Merging 30 taught copies of ${name}, against reading them`, [mergeMs, readMs]);
  }
}

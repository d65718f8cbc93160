// Prints the figures as the rows of a Markdown table.

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Runs each measure in turn, `rounds` times over, so that a slow spell of the machine falls on all
 * of them alike. Gives the median of each.
 * @param {number} rounds
 * @param {(() => number | Promise<number>)[]} measures
 */
export async function sideBySide(rounds, ...measures) {
  const samples = measures.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < rounds; ++round) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

/** Three significant figures. @param {number} value */
export function figure(value) {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 3 });
}

export function printHeading() {
  console.log("| Measure | Result | From |\n|---|---|---|");
}

/**
 * @param {string} measure
 * @param {{value: number, unit: string, from?: string}} result
 */
export function printRow(measure, { value, unit, from = "" }) {
  console.log(`| ${measure} | ${figure(value)}${unit} | ${from} |`);
}

/**
 * @param {string} measure
 * @param {number[]} pair Those that count, and all.
 */
export function printShare(measure, [some, all], note = "") {
  printRow(measure, { value: (100 * some) / all, unit: "%", from: `${some} of ${all}${note}` });
}

/**
 * @param {string} measure
 * @param {number[]} pair Ours, and what it is set against.
 */
export function printRatio(measure, [ours, theirs], unit = "ms") {
  const from = `${figure(ours)} ${unit} against ${figure(theirs)} ${unit}`;
  printRow(measure, { value: ours / theirs, unit: "×", from });
}

// Seeded Q:/A: files shaped like one that a crowd has taught: uneven, with texts of like length.

const openings = ["Is it", "Does it have", "Can it be", "Would you find it near", "Does it eat"];
const syllables = "ba ne li ko mu ra sten wi go pe tal dor fi shu ven ar".split(" ");

/** @param {number} questions The tree has twice as many nodes, and one more. */
export function makeTree(questions) {
  let state = 20;
  /** @param {number} limit */
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  /** @param {string[]} list */
  const any = (list) => list[below(list.length)];
  const word = () => any(syllables) + any(syllables) + any(syllables);

  const lines = [];
  const pending = [questions];
  for (let size = pending.pop(); size !== undefined; size = pending.pop()) {
    if (size === 0) {
      lines.push(`A:${word()}${any(syllables)}`);
    } else {
      lines.push(`Q:${any(openings)} ${word()} ${word()}?`);
      const onYes = below(size);
      pending.push(size - 1 - onYes, onYes);
    }
  }
  return `${lines.join("\n")}\n`;
}

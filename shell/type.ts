// Measures, wraps and draws text for the core, which lays the lines out on the canvas.
import type { TypeServices } from "./bridge";

const family = "Nunito, system-ui, sans-serif";
const scratch = document.createElement("canvas");
const context = scratch.getContext("2d", { willReadFrequently: true });

const rightToLeftFirst =
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

// A line may end after a space or a hyphen, or after any character of a script without spaces.
const breakable =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][\p{M}\p{Pe}、。，？！ー]* *|[^ \-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+-* *|[ -]+/gu;

/** Resolves once the typeface is ready, or has failed and the system's will stand in. */
export async function loadTypeface(): Promise<void> {
  await Promise.allSettled([600, 800].map((weight) => document.fonts.load(`${weight} 1em Nunito`)));
  // The first text drawn is by far the slowest, and the core is still being compiled.
  for (const weight of [600, 800]) pen(16, weight).fillText("Yes", 0, 16);
  context?.getImageData(0, 0, 1, 1);
}

function pen(size: number, weight: number): CanvasRenderingContext2D {
  if (!context) throw new Error("this browser can't draw on a canvas");
  context.font = `${weight} ${size}px ${family}`;
  return context;
}

function characters(word: string): string[] {
  if (!("Segmenter" in Intl)) return Array.from(word);
  return Array.from(new Intl.Segmenter().segment(word), (piece) => piece.segment);
}

type Measure = (line: string) => number;

/** Yields words, and the characters of any word too long for a line. */
function* pieces(paragraph: string, width: number, measure: Measure): Generator<string> {
  for (const [word] of paragraph.matchAll(breakable)) {
    if (measure(word.trimEnd()) <= width) yield word;
    else yield* characters(word);
  }
}

function* lines(whole: string, width: number, measure: Measure): Generator<string> {
  for (const paragraph of whole.split("\n")) {
    if (paragraph.length < 200 && measure(paragraph) <= width) {
      yield paragraph;
      continue;
    }
    let line = "";
    for (const piece of pieces(paragraph, width, measure)) {
      if (line && measure((line + piece).trimEnd()) > width) {
        yield line;
        line = "";
      }
      line += piece;
    }
    yield line;
  }
}

function withEllipsis(line: string, width: number, measure: Measure): string {
  const kept = characters(line.slice(0, 400));
  let [fits, tooMany] = [0, kept.length + 1];
  const cut = (count: number): string => `${kept.slice(0, count).join("").trimEnd()}…`;
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    if (measure(cut(middle)) <= width) fits = middle;
    else tooMany = middle;
  }
  return cut(fits);
}

function wrap(whole: string, width: number, maxLines: number, measure: Measure): string[] {
  const kept: string[] = [];
  for (const line of lines(whole, width, measure)) {
    if (kept.length === maxLines && maxLines > 0) {
      kept.push(withEllipsis(`${kept.pop() ?? ""}${line}`, width, measure));
      break;
    }
    kept.push(line);
  }
  return kept.map((line) => line.trimEnd());
}

export const typeServices: TypeServices = {
  wrap(text, size, weight, width, maxLines) {
    const drawing = pen(size, weight);
    const measure: Measure = (line) => Math.ceil(drawing.measureText(line).width);
    const wrapped = wrap(text.replaceAll("\t", " "), width, maxLines, measure);
    return {
      lines: wrapped.map((line) => ({ text: line, width: measure(line) })),
      rightToLeft: rightToLeftFirst.test(text),
    };
  },

  rasterise({ text, size, weight, rgb, rightToLeft, margin, width, height }) {
    if (scratch.width < width) scratch.width = width;
    if (scratch.height < height) scratch.height = height;
    const drawing = pen(size, weight);
    drawing.clearRect(0, 0, width, height);
    drawing.direction = rightToLeft ? "rtl" : "ltr";
    drawing.textAlign = "left";
    drawing.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
    drawing.fillText(text, margin, Math.round(height / 2 + size * 0.35), width - margin);
    const { buffer } = drawing.getImageData(0, 0, width, height).data;
    // Clear pixels come back black, which would darken the edges of enlarged text.
    const clear = ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
    const pixels = new Uint32Array(buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] ||= clear;
    return new Uint8Array(buffer);
  },
};

// Measures, wraps and draws text for the core, which lays the lines out on the canvas.
import semiBold from "@fontsource/nunito/files/nunito-latin-600-normal.woff2";
import extraBold from "@fontsource/nunito/files/nunito-latin-800-normal.woff2";

import type { Rect, TextStyle, TypeServices } from "./bridge";
import { translated } from "./mirror/words";
import { unlessBlocked } from "./storage/surroundings";

/** As in src/ui/theme.hpp. */
export const lineHeight = 1.3;

const family = "Nunito, system-ui, sans-serif";
const scratch = document.createElement("canvas");
const context = scratch.getContext("2d", { willReadFrequently: true });

// A pattern that names scripts takes milliseconds to compile, so most texts are ruled out first.
const beyondArmenian = /[\u0590-\u1fff\u2100-\uffff]/;
const rightToLeftFirst =
  /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

// A line may end after a space or a hyphen, or after any character of a script without spaces.
const breakable =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][\p{M}\p{Pe}、。，？！ー]* *|[^ \-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+-* *|[ -]+/gu;

/**
 * Resolves once the typeface is ready, or has failed and the system's will stand in. It comes inside
 * the script, since each request costs a return visit more than its bytes do.
 */
export async function loadTypeface(): Promise<void> {
  const faces = Object.entries({ 600: semiBold, 800: extraBold }).map(
    ([weight, bytes]) => new FontFace("Nunito", bytes, { weight }),
  );
  for (const face of faces) document.fonts.add(face);
  await Promise.allSettled(faces.map((face) => face.loaded));
  // The first text drawn is by far the slowest, and the core is still on its way.
  for (const weight of [600, 800]) pen(16, weight).fillText("Yes", 0, 16);
  unlessBlocked(() => context?.getImageData(0, 0, 1, 1));
}

export function cssColor(rgb: number, alpha = 1): string {
  return `rgb(${rgb >> 16} ${(rgb >> 8) & 0xff} ${rgb & 0xff} / ${alpha})`;
}

/** Against fingerprinting, some browsers give noise for a canvas's pixels. A little does no harm. */
export function canReadCanvas(): boolean {
  const drawing = pen(16, 600);
  drawing.fillStyle = "#fff";
  drawing.fillRect(0, 0, 4, 4);
  drawing.clearRect(0, 2, 4, 2);
  const pixels = unlessBlocked(() => drawing.getImageData(0, 0, 4, 4).data);
  const isAsDrawn = (byte: number, at: number) => (at < 32 ? byte > 240 : at % 4 < 3 || byte < 16);
  return pixels?.every(isAsDrawn) ?? false;
}

function pen(size: number, weight: number): CanvasRenderingContext2D {
  if (!context) throw new Error("this browser can't draw on a canvas");
  context.font = `${weight} ${size}px ${family}`;
  // Unhinted text is quicker to set, and keeps its width when it is enlarged. page.css agrees.
  context.textRendering = "geometricPrecision";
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

function measurer(size: number, weight: number): Measure {
  const drawing = pen(size, weight);
  return (line) => Math.ceil(drawing.measureText(line).width);
}

export interface Fit {
  size: number;
  lines: number;
  /** The text goes on past its lines. */
  cut: boolean;
}

// As shares of a style's size: the least that text shrinks to, and its size if that is not enough.
const smallestShare = 0.55;
const shareWhenCut = 0.8;

/** How `text` takes up `box`. One that `mayShrink` is made smaller, if that lets it all show. */
export function fitText(text: string, style: TextStyle, box: Rect, mayShrink: boolean): Fit {
  const width = Math.floor(box.w + 0.1);
  const fitAt = (size: number): Fit => {
    const room = Math.max(1, Math.floor(box.h / (size * lineHeight) + 0.01));
    const limit = mayShrink ? room : style.maxLines || room;
    const needed = wrap(text, width, limit + 1, measurer(size, style.weight)).length;
    return { size, lines: Math.min(needed, limit), cut: needed > limit };
  };
  if (!mayShrink) return fitAt(style.size);
  const words = text.slice(0, 400).match(breakable) ?? [];
  for (let size = style.size; size >= style.size * smallestShare; size *= 0.94) {
    const fit = fitAt(size);
    const measure = measurer(size, style.weight);
    if (!fit.cut && words.every((word) => measure(word.trimEnd()) <= width)) return fit;
  }
  return fitAt(style.size * shareWhenCut);
}

export const typeServices: TypeServices = {
  // Screens make room for a text's translation, since that is what will be shown.
  wrap(text, size, weight, width, maxLines) {
    const measure = measurer(size, weight);
    const wrapped = wrap(translated(text).replaceAll("\t", " "), width, maxLines, measure);
    return {
      lines: wrapped.map((line) => ({ text: line, width: measure(line) })),
      rightToLeft: beyondArmenian.test(text) && rightToLeftFirst.test(text),
    };
  },

  rasterise({ text, size, weight, rgb, rightToLeft, margin, width, height }) {
    if (scratch.width < width) scratch.width = width;
    if (scratch.height < height) scratch.height = height;
    const drawing = pen(size, weight);
    drawing.clearRect(0, 0, width, height);
    drawing.direction = rightToLeft ? "rtl" : "ltr";
    drawing.textAlign = "left";
    drawing.fillStyle = cssColor(rgb);
    drawing.fillText(text, margin, Math.round(height / 2 + size * 0.35), width - margin);
    const { buffer } = drawing.getImageData(0, 0, width, height).data;
    // Clear pixels come back black, which would darken the edges of enlarged text.
    const clear = ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
    const pixels = new Uint32Array(buffer);
    for (let index = 0; index < pixels.length; index++) pixels[index] ||= clear;
    return new Uint8Array(buffer);
  },
};

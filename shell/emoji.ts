// Whether the system has an emoji, or would draw a box or several pictures in its place.
import { canReadCanvas } from "./type";

const size = 16;
const inColor = /\p{Emoji_Presentation}|\ufe0f/u;
const verdicts = new Map<string, boolean>();

/** An emoji has colours of its own, while a box or a flag's two letters take those of the pen. */
function isDrawn(emoji: string): boolean {
  const drawing = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!drawing || !canReadCanvas()) return true;
  drawing.font = `${size}px system-ui, sans-serif`;
  if (emoji.includes("\u200d") && drawing.measureText(emoji).width > 1.8 * size) return false;
  drawing.fillStyle = "#f0f";
  drawing.fillText(emoji, 0, size);
  const pixels = new Uint32Array(drawing.getImageData(0, 0, 2 * size, 2 * size).data.buffer);
  const isOpaque = (pixel: number): boolean => pixel >>> 24 > 200;
  const isOfPen = (pixel: number): boolean => (pixel & 0xe0e0e0) === 0xe000e0;
  return pixels.some((pixel) => isOpaque(pixel) && !isOfPen(pixel));
}

export function canDraw(picture: string): boolean {
  const verdict = verdicts.get(picture) ?? (!inColor.test(picture) || isDrawn(picture));
  verdicts.set(picture, verdict);
  return verdict;
}

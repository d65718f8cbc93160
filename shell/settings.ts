// The player's settings that no media query gives whole: the font's size and forced colours.
import type { ForcedColors } from "./bridge";
import { part } from "./dom";

const usualFontSize = 16;
/** page.css makes it 1rem wide, and gives it the system's colours. */
const sample = part("sample", HTMLElement);
const forced = matchMedia("(forced-colors: active)");

export function fontScale(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / usualFontSize;
}

function rgbOf(color: string): number {
  const channels = color.match(/[\d.]+/g)?.slice(0, 3) ?? [];
  return channels.reduce((rgb, channel) => (rgb << 8) | Number(channel), 0);
}

export function forcedColors(): ForcedColors {
  const style = getComputedStyle(sample);
  return {
    active: forced.matches,
    ground: rgbOf(style.backgroundColor),
    ink: rgbOf(style.color),
    highlight: rgbOf(style.borderTopColor),
    onHighlight: rgbOf(style.borderBottomColor),
  };
}

export function watchSettings(changed: () => void): void {
  forced.addEventListener("change", changed);
  new ResizeObserver(changed).observe(sample);
  // One theme of forced colours gives way to another with no event, but in another window.
  addEventListener("focus", changed);
}

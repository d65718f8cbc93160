// Shows text in the canvas's place. A text that is the name of the element over it is shown by that
// element. Any other gets an element of its own, which screen readers pass over.
import { Align, type PlacedText, type Rect, type WidgetId } from "../bridge";
import { cssColor, fitText, lineHeight, type Fit } from "../type";
import { setWords, translated } from "./words";

const alignments = { [Align.Left]: "left", [Align.Centre]: "center", [Align.Right]: "right" };
const unseen = { color: "", fontSize: "", fontWeight: "", textAlign: "", whiteSpace: "" };

/** How far `inner` lies within each side of `outer`, in the order that CSS takes them. */
function margins(inner: Rect, outer: Rect): number[] {
  const [top, left] = [inner.y - outer.y, inner.x - outer.x];
  return [top, outer.w - inner.w - left, outer.h - inner.h - top, left];
}

const liesIn = (inner: Rect, outer: Rect): boolean => Math.min(...margins(inner, outer)) > -1;
const asLengths = (sides: number[]): string => sides.map((n) => `${Math.max(0, n)}px`).join(" ");

function lookOf({ style }: PlacedText, { size, lines }: Fit): typeof unseen {
  return {
    color: cssColor(style.color.rgb, style.color.alpha),
    fontSize: `${size}px`,
    fontWeight: `${style.weight}`,
    textAlign: alignments[style.align],
    whiteSpace: lines === 1 ? "pre" : "pre-line",
  };
}

export class Texts {
  private holders = new Set<HTMLElement>();
  private extras = new Map<string, HTMLElement>();

  constructor(
    private readonly layer: HTMLElement,
    private readonly elementOf: (id: WidgetId) => HTMLElement | undefined,
  ) {}

  show(texts: PlacedText[]): void {
    const { holders, extras } = this;
    this.holders = new Set();
    this.extras = new Map();
    for (const placed of texts) {
      const { text, box, style } = placed;
      const fit = fitText(translated(text), style, box, translated(text) !== text);
      const h = fit.lines * fit.size * lineHeight;
      const area = { ...box, y: box.y + (box.h - h) / 2, h };
      if (!this.showInHolder(placed, fit, area)) this.showApart(placed, fit, area, extras);
    }
    for (const holder of holders) {
      if (!this.holders.has(holder)) Object.assign(holder.style, unseen, { padding: "" });
    }
    for (const [key, extra] of extras) if (!this.extras.has(key)) extra.remove();
  }

  private showInHolder(placed: PlacedText, fit: Fit, area: Rect): boolean {
    const holder = this.elementOf(placed.holder);
    const isFree = holder?.matches(".leaf:not(:empty, [inert] *)") && !this.holders.has(holder);
    if (!holder || !isFree || fit.cut) return false;
    if (!liesIn(area, placed.holderBox) || !liesIn(area, placed.clip)) return false;
    const padding = asLengths(margins(area, placed.holderBox));
    Object.assign(holder.style, lookOf(placed, fit), { padding });
    this.holders.add(holder);
    return true;
  }

  /** A text keeps its element as it moves, so that a translator has time to get to it. */
  private showApart(placed: PlacedText, fit: Fit, area: Rect, old: Map<string, HTMLElement>): void {
    let key = placed.text;
    while (this.extras.has(key)) key += "\0";
    const extra = old.get(key) ?? this.layer.appendChild(document.createElement("div"));
    this.extras.set(key, extra);
    extra.className = fit.lines === 1 ? "leaf" : "leaf lines";
    setWords(extra, placed.text);
    Object.assign(extra.style, lookOf(placed, fit), {
      left: `${area.x}px`,
      top: `${area.y}px`,
      width: `${area.w}px`,
      webkitLineClamp: `${fit.lines}`,
      clipPath: `inset(${asLengths(margins(area, placed.clip).map((margin) => -margin))})`,
    });
  }
}

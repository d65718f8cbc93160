// Turns drags, pinches, taps and the wheel on a surface into pans and zooms.
import type { Send } from "../bridge";
import { nodeOf } from "./node";

interface Point {
  x: number;
  y: number;
}

const tapSlop = 8;

function surfaceId(target: EventTarget | null): string | undefined {
  const node = nodeOf(target);
  return node?.role === "surface" ? node.id : undefined;
}

/** The middle of the fingers, and how far apart the first two are. */
function grip(fingers: Map<number, Point>): Point & { spread: number } {
  const [first = { x: 0, y: 0 }, second = first] = fingers.values();
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

export function forwardGestures(root: HTMLElement, send: Send): void {
  const fingers = new Map<number, Point>();
  let travelled = 0;
  const pointOf = (event: MouseEvent): Point => {
    const origin = root.getBoundingClientRect();
    return { x: event.clientX - origin.x, y: event.clientY - origin.y };
  };

  root.addEventListener("pointerdown", (event) => {
    if (!surfaceId(event.target) || event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    travelled = fingers.size > 0 ? Infinity : 0;
    fingers.set(event.pointerId, pointOf(event));
  });

  root.addEventListener("pointermove", (event) => {
    const id = surfaceId(event.target);
    if (!id || !fingers.has(event.pointerId)) return;
    const from = grip(fingers);
    const to = grip(fingers.set(event.pointerId, pointOf(event)));
    const zoom = from.spread > 0 && to.spread > 0 ? to.spread / from.spread : 1;
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    send("drag", id, to.x - from.x, to.y - from.y, zoom, to.x, to.y);
  });

  root.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  root.addEventListener("pointerup", (event) => {
    const id = surfaceId(event.target);
    const { x, y } = pointOf(event);
    if (fingers.delete(event.pointerId) && id && travelled < tapSlop) send("tap", id, x, y);
  });

  root.addEventListener(
    "wheel",
    (event) => {
      const id = surfaceId(event.target);
      if (!id) return;
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      // A trackpad's pinch comes as a wheel with Control held, in much smaller steps.
      const amount = (event.deltaY * unit) / (event.ctrlKey ? 100 : 400);
      const { x, y } = pointOf(event);
      send("drag", id, -event.deltaX * unit, 0, 2 ** -Math.max(-1, Math.min(1, amount)), x, y);
    },
    { passive: false },
  );
}

// Turns drags, pinches, taps and the wheel on a surface into pans and zooms.
import type { Point, Send, WidgetId } from "../bridge";
import { nodeOf } from "./node";
import { pointOf } from "./pointer";
import type { PressGuard } from "./press_guard";

const tapSlop = 8;

function surfaceId(target: EventTarget | null): WidgetId | undefined {
  const node = nodeOf(target);
  return node?.role === "surface" ? node.id : undefined;
}

/** The middle of the fingers, and how far apart the first two are. */
function grip(fingers: Map<number, Point>): Point & { spread: number } {
  const [first = { x: 0, y: 0 }, second = first] = fingers.values();
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

export function forwardGestures(root: HTMLElement, send: Send, guard: PressGuard): void {
  const fingers = new Map<number, Point>();
  let travelled = 0;

  root.addEventListener("pointerdown", (event) => {
    if (!surfaceId(event.target) || event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    travelled = fingers.size > 0 ? Infinity : 0;
    fingers.set(event.pointerId, pointOf(event, root));
  });

  root.addEventListener("pointermove", (event) => {
    const id = surfaceId(event.target);
    if (!id || !fingers.has(event.pointerId)) return;
    const from = grip(fingers);
    const to = grip(fingers.set(event.pointerId, pointOf(event, root)));
    const zoom = from.spread > 0 && to.spread > 0 ? to.spread / from.spread : 1;
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    send("drag", id, { x: to.x - from.x, y: to.y - from.y }, zoom, to);
  });

  root.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  root.addEventListener("pointerup", (event) => {
    const id = surfaceId(event.target);
    const at = pointOf(event, root);
    if (fingers.delete(event.pointerId) && id && travelled < tapSlop) {
      guard.fire(event, () => send("tap", id, at));
    }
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
      const zoom = 2 ** -Math.max(-1, Math.min(1, amount));
      send("drag", id, { x: -event.deltaX * unit, y: 0 }, zoom, pointOf(event, root));
    },
    { passive: false },
  );
}

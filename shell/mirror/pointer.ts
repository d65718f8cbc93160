// Clicks, typing, scrolling and hovering on the mirror, passed on to the core. Activating an
// element is the one way that a widget fires.
import type { Point, Send } from "../bridge";
import { pageScale } from "../screen";
import { isField, nodeOf } from "./node";
import type { PressGuard } from "./press_guard";

const nowhere = { x: -1, y: -1 };

/** In the core's pixels. */
export function pointOf(event: MouseEvent, root: HTMLElement): Point {
  const origin = root.getBoundingClientRect();
  const scale = pageScale();
  return { x: (event.clientX - origin.x) / scale, y: (event.clientY - origin.y) / scale };
}

export function forwardPointer(root: HTMLElement, send: Send, guard: PressGuard): void {
  root.addEventListener("click", (event) => {
    const node = nodeOf(event.target);
    if (!node || isField(event.target) || node.role === "surface") return;
    guard.fire(event, () => send("activate", node.id));
  });

  root.addEventListener("input", ({ target }) => {
    if (isField(target)) send("input", nodeOf(target)?.id ?? 0, target.value);
  });

  root.addEventListener(
    "scroll",
    ({ target }) => {
      const node = nodeOf(target);
      if (node?.scrolls) send("scroll", node.id, (target as Element).scrollTop);
    },
    { capture: true, passive: true },
  );

  const point = (event: PointerEvent): void => {
    // These show no sign of being pointed at, and a drag has events of its own.
    if (isField(event.target) || nodeOf(event.target)?.role === "surface") return;
    const gone = event.type === "pointerout" || event.type === "pointercancel";
    send("pointer", gone ? nowhere : pointOf(event, root), (event.buttons & 1) !== 0);
  };
  for (const type of ["over", "move", "down", "up", "out", "cancel"] as const) {
    root.addEventListener(`pointer${type}`, point);
  }
}

// Clicks, typing, scrolling and hovering on the mirror, passed on to the core. Activating an
// element is the one way that a widget fires.
import type { Point, Send } from "../bridge";
import { isField, nodeOf } from "./node";

const doubleClickMilliseconds = 500;
const nowhere = { x: -1, y: -1 };

export function pointOf(event: MouseEvent, root: HTMLElement): Point {
  const origin = root.getBoundingClientRect();
  return { x: event.clientX - origin.x, y: event.clientY - origin.y };
}

export function forwardPointer(root: HTMLElement, send: Send): void {
  let lastClick = -Infinity;
  let mouse = false;

  root.addEventListener("click", (event) => {
    const node = nodeOf(event.target);
    if (!node || isField(event.target) || node.role === "surface") return;
    // The second click of a pair would answer a question that the player hasn't seen.
    const second =
      mouse && event.detail > 1 && event.timeStamp - lastClick < doubleClickMilliseconds;
    if (second && node.role === "button" && !node.repeatable) return;
    lastClick = event.timeStamp;
    send("activate", node.id);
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

  root.addEventListener("pointerdown", (event) => (mouse = event.pointerType === "mouse"));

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

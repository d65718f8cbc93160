// Clicks, typing, scrolling and hovering on the mirror, passed on to the core. Activating an
// element is the one way that a widget fires.
import type { Send } from "../bridge";
import { isField, nodeOf } from "./node";

const doubleClickMilliseconds = 500;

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
    if (isField(target)) send("input", nodeOf(target)?.id ?? "", target.value);
  });

  root.addEventListener(
    "scroll",
    ({ target }) => {
      const node = nodeOf(target);
      if (node?.contentHeight) send("scroll", node.id, (target as Element).scrollTop);
    },
    { capture: true, passive: true },
  );

  let last = "";
  const point = (target: EventTarget | null, pressed: boolean): void => {
    const id = target instanceof Element && target.matches(".control") ? nodeOf(target)?.id : "";
    const state = id ? `${String(pressed)} ${id}` : "";
    if (state !== last) send("pointer", id ?? "", pressed);
    last = state;
  };
  root.addEventListener("pointerover", (event) => point(event.target, false));
  root.addEventListener("pointerout", () => point(null, false));
  root.addEventListener("pointercancel", () => point(null, false));
  root.addEventListener("pointerup", (event) => point(event.target, false));
  root.addEventListener("pointerdown", (event) => {
    mouse = event.pointerType === "mouse";
    point(event.target, event.button === 0);
  });
}

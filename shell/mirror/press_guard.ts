// Decides whether a press may fire what it lands on, so that none fires a control which the player
// has not seen. Keys and screen readers click without a press: key_guard.ts is for the former.
import type { Point } from "../bridge";
import { nodeOf } from "./node";

// From lifting a finger to putting it down again. Reading even a short prompt takes longer.
export const doubleTapMilliseconds = 350;
const doubleTapPixels = 40;
const doubleClickMilliseconds = 500;
// A browser gives a tap that just misses a control to that control.
const nearMissPixels = 24;
// A click that comes later than this after a press has ended is not that press's.
const longestClickDelay = 1000;

interface Press {
  at: Point;
  byMouse: boolean;
  /** The controls that it could have been aimed at when it began. */
  inReach: Element[];
  /** What the press before it fired, if the two make a double tap or a double click. */
  follows: Element | undefined;
  hasFired: boolean;
  endedAt: number;
}

interface Firing {
  control: Element;
  at: Point;
  byMouse: boolean;
  pressEndedAt: number;
  handledAt: number;
}

function isNear({ x, y }: Point, control: Element): boolean {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= nearMissPixels;
}

/** A tap that began while the page was still busy with the last one saw nothing new either. */
function isSecondTap(at: Point, time: number, last: Firing): boolean {
  return (
    !last.byMouse &&
    time < Math.max(last.pressEndedAt + doubleTapMilliseconds, last.handledAt) &&
    Math.hypot(at.x - last.at.x, at.y - last.at.y) < doubleTapPixels
  );
}

function mayFire(press: Press, control: Element): boolean {
  if (press.hasFired || !press.inReach.includes(control)) return false;
  if (!press.follows) return true;
  const node = nodeOf(control);
  // A double click on a node of the tree selects it and then folds it, as in any tree view.
  const repeats = node?.repeatable === true || (press.byMouse && node?.role !== "button");
  return control === press.follows && repeats;
}

export class PressGuard {
  private press: Press | undefined;
  private last: Firing | undefined;

  constructor(private readonly root: HTMLElement) {
    // On the window, as a press may begin where there is no control yet.
    const first = { capture: true };
    addEventListener("pointerdown", (event) => this.begin(event), first);
    addEventListener("pointerup", (event) => this.end(event), first);
    for (const type of ["pointercancel", "contextmenu"]) {
      addEventListener(type, () => (this.press = undefined), first);
    }
    addEventListener("mousedown", (event) => this.onMouseDown(event), first);
  }

  /** Runs `action` for a click or a pointerup, unless its press may not fire its target. */
  fire(event: MouseEvent, action: () => void): void {
    const control = event.target;
    const press = this.pressOf(event);
    if (!press || !(control instanceof Element)) return action();
    if (!mayFire(press, control)) return;
    press.hasFired = true;
    action();
    const handledAt = performance.now();
    const { at, byMouse } = press;
    this.last = { control, at, byMouse, pressEndedAt: event.timeStamp, handledAt };
  }

  private pressOf(event: MouseEvent): Press | undefined {
    const byKey = event.type === "click" && event.detail === 0;
    const isStale = event.timeStamp - (this.press?.endedAt ?? 0) > longestClickDelay;
    return byKey || isStale ? undefined : this.press;
  }

  private begin({ clientX, clientY, pointerType, target, timeStamp }: PointerEvent): void {
    const at = { x: clientX, y: clientY };
    const byMouse = pointerType === "mouse";
    const inReach = [...this.root.querySelectorAll(".control, #backdrop")].filter(
      (control) => control === target || (isNear(at, control) && !control.closest("[inert]")),
    );
    const { last } = this;
    const follows = last && !byMouse && isSecondTap(at, timeStamp, last) ? last.control : undefined;
    this.press = { at, byMouse, inReach, follows, hasFired: false, endedAt: Infinity };
  }

  private end({ timeStamp }: PointerEvent): void {
    if (this.press) this.press.endedAt = timeStamp;
  }

  // Only this event has the system's count of clicks. A finger's comes once it has lifted.
  private onMouseDown(event: MouseEvent): void {
    const { last } = this;
    const press = this.pressOf(event);
    if (!press) return;
    const soon = last && event.timeStamp - last.pressEndedAt < doubleClickMilliseconds;
    if (press.byMouse && event.detail > 1 && soon) press.follows = last.control;

    // A press that can't fire must not move the focus either, which would close a phone's keyboard.
    const { target } = event;
    if (press.hasFired && target === last?.control) return;
    const isControl = target instanceof Element && target.matches(".control");
    if (isControl ? !mayFire(press, target) : press.follows) event.preventDefault();
  }
}

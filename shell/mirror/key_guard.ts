// Decides whether a key may act where the focus is, so that none acts on a control which the player
// has not seen. Shortcuts such as Y and N name their control, and may come as fast as they like.
import { isField } from "./node";
import { doubleTapMilliseconds } from "./press_guard";

interface Stroke {
  key: string;
  target: EventTarget | null;
  /** Where it has left the focus. */
  left?: Element | null;
  /** The same key is a second press until then. */
  until: number;
}

/** These act on whatever has the focus. */
const activates = (key: string): boolean => key === "Enter" || key === " ";

export class KeyGuard {
  private last: Stroke | undefined;
  private isRefusing = false;

  constructor() {
    addEventListener("keyup", (event) => this.release(event));
    // Space clicks after it has been let go.
    addEventListener("click", (event) => event.detail === 0 && this.noteFocus());
    // Whoever points or writes has seen the control.
    for (const type of ["pointerdown", "input"]) {
      addEventListener(type, () => (this.last = undefined));
    }
  }

  /** Call for each keydown. */
  allows({ key, target, repeat, timeStamp }: KeyboardEvent): boolean {
    const last = this.last?.key === key ? this.last : undefined;
    const hasMoved = last !== undefined && target !== last.target;
    // A held N would go on to type in the field that it brought.
    this.isRefusing = repeat
      ? hasMoved && (activates(key) || isField(target))
      : hasMoved && activates(key) && target === last.left && timeStamp < last.until;
    if (!repeat && !this.isRefusing) this.last = { key, target, until: 0 };
    return !this.isRefusing;
  }

  private release(event: KeyboardEvent): void {
    if (event.key !== this.last?.key) return;
    if (this.isRefusing) event.preventDefault();
    if (this.last.until > 0) return;
    this.last.until = event.timeStamp + doubleTapMilliseconds;
    this.noteFocus();
  }

  /** A press that began while the page was still busy with the last one saw nothing new either. */
  private noteFocus(): void {
    if (!this.last?.until) return;
    this.last.left = document.activeElement;
    this.last.until = Math.max(this.last.until, performance.now());
  }
}

// The ways out of a dialog that aren't its own controls. Each presses its Close button.
import type { MirrorNode, Send, WidgetId } from "../bridge";
import type { PressGuard } from "./press_guard";

/** Undefined if no dialog is open. */
export function closeButtonIn(nodes: MirrorNode[]): WidgetId | undefined {
  const dialog = nodes.find(({ role }) => role === "dialog");
  return dialog && nodes.find(({ parent }) => parent === dialog.id)?.id;
}

/** Lies behind an open dialog, to take a tap outside it. */
export class Backdrop {
  private closeButton: WidgetId | undefined;

  constructor(
    private readonly element: HTMLElement,
    send: Send,
    guard: PressGuard,
  ) {
    element.addEventListener("click", (event) => {
      guard.fire(event, () => send("activate", this.closeButton ?? 0));
    });
    // The focus must still be in the dialog as it closes, to go back to where it came from.
    element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Call with each new mirror. */
  follow(nodes: MirrorNode[]): void {
    this.closeButton = closeButtonIn(nodes);
    this.element.hidden = this.closeButton === undefined;
  }
}

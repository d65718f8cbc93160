// Keeps a real element over each of the canvas's widgets. An element lives as long as its id does,
// so the focus, a selection and a scroll position all survive from frame to frame.
import type { MirrorNode, WidgetId } from "../bridge";
import { settleFocus, settleTabStops } from "./focus";
import { createElement, nodeOf, updateElement } from "./node";

export class Mirror {
  private elements = new Map<WidgetId, HTMLElement>();

  constructor(private readonly root: HTMLElement) {}

  elementOf(id: WidgetId): HTMLElement | undefined {
    return this.elements.get(id);
  }

  show(nodes: MirrorNode[], focus: WidgetId): void {
    const before = this.elements;
    const hadFocus = document.activeElement;
    const born: HTMLElement[] = [];
    const toScroll: HTMLElement[] = [];

    this.elements = new Map();
    for (const node of nodes) {
      let element = before.get(node.id);
      if (!element || nodeOf(element)?.role !== node.role) {
        element = createElement(node);
        born.push(element);
      }
      if (node.scrolls && node.jumps !== nodeOf(element)?.jumps) toScroll.push(element);
      updateElement(element, node);
      this.elements.set(node.id, element);
    }
    for (const [id, element] of before) if (this.elements.get(id) !== element) element.remove();
    this.arrange(nodes);
    for (const element of toScroll) element.scrollTop = nodeOf(element)?.scrollTop ?? 0;

    const dialog = this.root.querySelector<HTMLElement>(":scope > [role=dialog]:last-child");
    for (const child of this.root.children) {
      child.toggleAttribute("inert", dialog !== null && child !== dialog);
    }
    const now = [...this.elements.values()];
    const wanted = this.elements.get(focus);
    settleFocus({ hadFocus, wanted, dialog, born, before: [...before.values()], now });
    settleTabStops(now);
  }

  /** Moves only the elements that are out of place, as moving one takes the focus from it. */
  private arrange(nodes: MirrorNode[]): void {
    const lastChild = new Map<HTMLElement, HTMLElement>();
    for (const node of nodes) {
      const element = this.elements.get(node.id);
      const parent = this.elements.get(node.parent) ?? this.root;
      if (!element) continue;
      const previous = lastChild.get(parent);
      const next = previous ? previous.nextSibling : parent.firstChild;
      if (next !== element) parent.insertBefore(element, next);
      lastChild.set(parent, element);
    }
  }
}

// The element that stands for one widget.
import type { MirrorNode } from "../bridge";
import { setAttribute } from "../dom";

export type Field = HTMLInputElement | HTMLTextAreaElement;

const tags: Record<string, string> = {
  text: "p",
  h1: "h1",
  h2: "h2",
  h3: "h3",
  h4: "h4",
  button: "button",
  checkbox: "button",
  textbox: "input",
  searchbox: "input",
  textarea: "textarea",
};

/** One tab stop for each set of these, with the arrow keys moving within it. */
export const rovingRoles = new Set(["tab", "radio", "treeitem", "option"]);
const controlRoles = new Set([...rovingRoles, "button", "checkbox", "surface"]);
const textRoles = new Set(["text", "h1", "h2", "h3", "h4", "status", "alert", "live", "listitem"]);

const nodes = new WeakMap<Element, MirrorNode>();

/** The node that an element of the mirror last showed. */
export function nodeOf(target: EventTarget | null): MirrorNode | undefined {
  return target instanceof Element ? nodes.get(target) : undefined;
}

export function isField(target: EventTarget | null): target is Field {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

const holdsItsName = (role: string): boolean =>
  textRoles.has(role) || tags[role] === "button" || rovingRoles.has(role);

export function createElement({ role, scrolls }: MirrorNode): HTMLElement {
  const tag = tags[role];
  const element = document.createElement(tag ?? "div");
  if (role === "live") element.setAttribute("aria-live", "polite");
  else if (!tag || role === "checkbox")
    element.setAttribute("role", role === "surface" ? "application" : role);
  if (controlRoles.has(role) && !tag) element.tabIndex = 0;
  if (role === "dialog") element.setAttribute("aria-modal", "true");
  if (element instanceof HTMLInputElement) {
    element.type = role === "searchbox" ? "search" : "text";
    element.enterKeyHint = role === "searchbox" ? "search" : "go";
  }
  if (isField(element)) {
    element.dir = "auto";
    element.autocomplete = "off";
    element.autocapitalize = "off";
  }
  element.classList.toggle("control", controlRoles.has(role) || isField(element));
  element.classList.toggle("leaf", holdsItsName(role));
  element.classList.toggle("scroller", scrolls);
  return element;
}

function sizesOf({ rect, scrolls, contentHeight }: MirrorNode): Record<string, number> {
  const sizes = { left: rect.x, top: rect.y, width: rect.w, height: rect.h };
  return scrolls ? { ...sizes, "--content-height": contentHeight } : sizes;
}

export function updateElement(element: HTMLElement, node: MirrorNode): void {
  const old = nodes.get(element);
  nodes.set(element, node);
  const oldSizes = old && sizesOf(old);
  for (const [property, size] of Object.entries(sizesOf(node))) {
    if (size !== oldSizes?.[property]) element.style.setProperty(property, `${size}px`);
  }
  const attributes = new Map(node.attributes);
  for (const [name] of [...(old?.attributes ?? []), ...attributes]) {
    setAttribute(element, name, attributes.get(name) ?? null);
  }
  if (node.name !== old?.name) {
    if (holdsItsName(node.role)) element.textContent = node.name;
    else setAttribute(element, "aria-label", node.name === "" ? null : node.name);
  }
  if (isField(element) && element.value !== node.value) element.value = node.value;
}

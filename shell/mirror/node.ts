// The element that stands for one widget.
import type { MirrorNode } from "../bridge";
import { setAttribute } from "../dom";
import { setWords } from "./words";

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

/** Long enough for a screen reader to have learnt of a new live region. */
const liveRegionDelay = 200;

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

/** Only a change to a live region is read out, so a new one must start empty. */
function holdWordsBack(element: HTMLElement): void {
  element.classList.add("held-back");
  setTimeout(() => {
    element.classList.remove("held-back");
    setWords(element, nodeOf(element)?.name ?? "");
  }, liveRegionDelay);
}

export function updateElement(element: HTMLElement, node: MirrorNode): void {
  const old = nodes.get(element);
  nodes.set(element, node);
  const oldSizes = old && sizesOf(old);
  for (const [property, size] of Object.entries(sizesOf(node))) {
    if (size !== oldSizes?.[property]) element.style.setProperty(property, `${size}px`);
  }
  const attributes = new Map(node.attributes);
  const oldAttributes = new Map(old?.attributes);
  for (const [name] of [...oldAttributes, ...attributes]) {
    // Compared with the old node, since a translator may have changed the element's own.
    const value = attributes.get(name);
    if (value !== oldAttributes.get(name)) setAttribute(element, name, value ?? null);
  }
  if (!old && node.role === "live" && node.name !== "") holdWordsBack(element);
  if (node.name !== old?.name && !element.matches(".held-back")) {
    if (holdsItsName(node.role)) setWords(element, node.name);
    else setAttribute(element, "aria-label", node.name === "" ? null : node.name);
  }
  if (isField(element) && element.value !== node.value) element.value = node.value;
}

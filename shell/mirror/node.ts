// One widget as src/ui/widgets/mirror.cpp writes it, and the element that stands for it.
import { setAttribute } from "../dom";

/** Every value is text. Keys that start with `aria-` are attributes. */
export interface MirrorNode extends Record<string, string | undefined> {
  id: string;
  parent: string;
  role: string;
  name: string;
}

export type Field = HTMLInputElement | HTMLTextAreaElement;

const tags: Record<string, string> = {
  text: "p",
  h1: "h1",
  h2: "h2",
  h3: "h3",
  h4: "h4",
  button: "button",
  textbox: "input",
  searchbox: "input",
  textarea: "textarea",
};

/** One tab stop for each set of these, with the arrow keys moving within it. */
export const rovingRoles = new Set(["tab", "radio", "treeitem", "option"]);
const controlRoles = new Set([...rovingRoles, "button", "surface"]);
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
  textRoles.has(role) || role === "button" || rovingRoles.has(role);

export function createElement({ role }: MirrorNode): HTMLElement {
  const tag = tags[role];
  const element = document.createElement(tag ?? "div");
  if (role === "live") element.setAttribute("aria-live", "polite");
  else if (!tag) element.setAttribute("role", role === "surface" ? "application" : role);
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
  return element;
}

export function updateElement(element: HTMLElement, node: MirrorNode): void {
  const old: Partial<MirrorNode> = nodes.get(element) ?? {};
  nodes.set(element, node);
  const sizes = { x: "left", y: "top", w: "width", h: "height", contentHeight: "--content-height" };
  for (const [key, property] of Object.entries(sizes)) {
    if (node[key] !== old[key]) element.style.setProperty(property, `${Number(node[key])}px`);
  }
  for (const key of Object.keys({ ...old, ...node })) {
    if (key.startsWith("aria-") || key === "title" || key === "placeholder") {
      setAttribute(element, key, node[key] ?? null);
    }
  }
  if (node.name !== old.name) {
    if (holdsItsName(node.role)) element.textContent = node.name;
    else setAttribute(element, "aria-label", node.name === "" ? null : node.name);
  }
  if (node.contentHeight !== undefined) element.classList.add("scroller");
  if (isField(element) && element.value !== node.value) element.value = node.value ?? "";
}

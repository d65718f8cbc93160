// Where the focus goes as elements come and go, so that it is never lost.
import { isField, nodeOf, rovingRoles } from "./node";

interface Change {
  hadFocus: Element | null;
  wanted: HTMLElement | undefined;
  dialog: HTMLElement | null;
  born: HTMLElement[];
  before: HTMLElement[];
  now: HTMLElement[];
}

let openerOfDialog: HTMLElement | undefined;

const canFocus = (element: HTMLElement | undefined): element is HTMLElement =>
  element !== undefined &&
  element.isConnected &&
  element.matches(".control, [tabindex]") &&
  !element.closest("[inert]");

/** The control that now stands nearest to where `lost` stood: after it, or else before. */
function neighbour(lost: HTMLElement, { before, now }: Change): HTMLElement | undefined {
  const previous = before.slice(0, before.indexOf(lost)).reverse().find(canFocus);
  const sibling = now.find((e) => canFocus(e) && nodeOf(e)?.parent === nodeOf(lost)?.parent);
  if (sibling && rovingRoles.has(nodeOf(lost)?.role ?? "")) return sibling;
  return now.slice(previous ? now.indexOf(previous) + 1 : 0).find(canFocus) ?? previous;
}

function heir(lost: HTMLElement, change: Change): HTMLElement | undefined {
  const { dialog, now } = change;
  const home = now.find((element) => nodeOf(element)?.home && canFocus(element));
  if (dialog) {
    // The first is its Close button, which is the last resort.
    const controls = now.filter(canFocus);
    return home ?? controls[1] ?? controls[0];
  }
  return [openerOfDialog, home].find(canFocus) ?? neighbour(lost, change);
}

export function settleFocus(change: Change): void {
  const { hadFocus, dialog, born, wanted } = change;
  const held = hadFocus instanceof HTMLElement && nodeOf(hadFocus) ? hadFocus : undefined;
  if (dialog && born.includes(dialog)) openerOfDialog ??= held;

  const eager = born.find((element) => nodeOf(element)?.autofocus && canFocus(element));
  let target = [wanted, eager, held].find(canFocus);
  const stranded = held ?? (dialog && born.includes(dialog) ? dialog : undefined);
  if (!target && stranded) target = heir(stranded, change);
  if (!dialog) openerOfDialog = undefined;

  if (!target || target === document.activeElement) return;
  target.focus({ preventScroll: true });
  if (target === eager && isField(target)) target.select();
}

export function settleTabStops(elements: HTMLElement[]): void {
  const sets = new Map<Element | null, HTMLElement[]>();
  for (const element of elements) {
    const node = nodeOf(element);
    if (rovingRoles.has(node?.role ?? "")) {
      sets.set(element.parentElement, [...(sets.get(element.parentElement) ?? []), element]);
    } else if (node?.scrolls) {
      // The keyboard can scroll only what it can reach.
      const overflows = node.contentHeight > node.rect.h + 1;
      if (overflows && !element.querySelector(".control")) element.tabIndex = 0;
      else if (element !== document.activeElement) element.removeAttribute("tabindex");
    }
  }
  for (const set of sets.values()) {
    const stop =
      set.find((element) => element === document.activeElement) ??
      set.find((element) => element.matches("[aria-selected=true], [aria-checked=true]")) ??
      set[0];
    for (const element of set) element.tabIndex = element === stop ? 0 : -1;
  }
}

// The keyboard. Only keys that the game uses are taken, so the browser's own shortcuts all work.
import type { MirrorNode, Send } from "../bridge";
import { KeyGuard } from "./key_guard";
import { isField, nodeOf, rovingRoles } from "./node";

const surfaceKeys = /^(Arrow\w+|Home|End|Enter|[ +=\-0])$/;

/** As aria-keyshortcuts spells it. Command counts as Control. */
function chordOf(event: KeyboardEvent): string {
  // A Cyrillic or Greek layout has no Y or N, so there the key's place decides.
  const foreign = /^[^\x20-\x7e]$/.test(event.key) && event.code.startsWith("Key");
  const key = foreign ? event.code.slice(3) : event.key;
  const name = key.length === 1 ? key.toUpperCase() : key;
  if (!event.ctrlKey && !event.metaKey) return name;
  return `Control+${event.shiftKey ? "Shift+" : ""}${name}`;
}

function pressShortcut(root: HTMLElement, event: KeyboardEvent): boolean {
  if (event.altKey || (isField(event.target) && event.key !== "Escape")) return false;
  const chord = chordOf(event);
  const button = [...root.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find(
    (element) =>
      !element.closest("[inert]") &&
      element.getAttribute("aria-keyshortcuts")?.split(" ").includes(chord),
  );
  if (button && (!event.repeat || nodeOf(button)?.repeatable)) button.click();
  return button !== undefined;
}

function rove(item: HTMLElement, node: MirrorNode, key: string, send: Send): boolean {
  const inList = node.role === "treeitem" || node.role === "option";
  if (key === "Enter" || key === " ") {
    item.click();
    return true;
  }
  if (inList && (key === "ArrowLeft" || key === "ArrowRight")) {
    send("key", node.id, key);
    return true;
  }
  const set = [...(item.parentElement?.querySelectorAll<HTMLElement>(`[role=${node.role}]`) ?? [])];
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
  if (step === undefined) return false;
  const index = set.indexOf(item) + step;
  const next = inList ? set[index] : set.at(index % set.length);
  next?.focus();
  if (!inList) next?.click();
  return true;
}

function pressOnWidget(event: KeyboardEvent, send: Send): boolean {
  const { target, key } = event;
  const node = nodeOf(target);
  if (!node || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (target instanceof HTMLInputElement) {
    if (key === "Enter" && !event.repeat) send("submit", node.id, target.value);
    return key === "Enter";
  }
  if (node.role === "surface" && surfaceKeys.test(key)) {
    send("key", node.id, key);
    return true;
  }
  // A held Enter would click again and again.
  const clicks =
    !isField(target) && (key === "Enter" || (key === " " && rovingRoles.has(node.role)));
  if (clicks && event.repeat && !node.repeatable) return true;
  return rovingRoles.has(node.role) && rove(target as HTMLElement, node, key, send);
}

export function forwardKeys(root: HTMLElement, send: Send): void {
  const guard = new KeyGuard();
  addEventListener("keydown", (event) => {
    // Safari ends a composition before its Enter arrives, and marks that only by this code.
    const composing = event.isComposing || (event as { keyCode: number }).keyCode === 229;
    if (composing) return;
    if (!guard.allows(event) || pressOnWidget(event, send) || pressShortcut(root, event)) {
      event.preventDefault();
    }
  });
}

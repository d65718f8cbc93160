// Back and Forward. A tab other than the first, and a dialog, each stand on one more entry of the
// browser's history. The entry also names the tab, so a reload keeps it. The address never changes.
import type { MirrorNode, Send, WidgetId } from "./bridge";
import { closeButtonIn } from "./mirror/dialog";
import { unlessBlocked } from "./storage/surroundings";

interface Entry {
  /** The same for entries that stand on one another. */
  stack: number;
  depth: number;
  tab: number;
}

const currentEntry = (): Entry | null => history.state as Entry | null;
const newStack = (): Entry => ({ stack: Math.random(), depth: 0, tab: 0 });

function tabsIn(nodes: MirrorNode[]): MirrorNode[] {
  const banner = nodes.find(({ role }) => role === "banner");
  const list = nodes.find(({ role, parent }) => role === "tablist" && parent === banner?.id);
  return nodes.filter(({ parent }) => parent === list?.id);
}

const isSelected = ({ attributes }: MirrorNode): boolean =>
  new Map(attributes).get("aria-selected") === "true";

export class Back {
  private entry = currentEntry() ?? newStack();
  private address = location.href;
  private tabs: MirrorNode[] = [];
  private tab = 0;
  private closeButton: WidgetId | undefined;
  private started = false;
  /** The history is on its way to the page's state, or the page to the history's. */
  private moving = false;
  /** The depth that the player has just come back from, whose entry still lies ahead. */
  private depthLeft = 0;

  constructor(private readonly send: Send) {
    addEventListener("popstate", () => this.arrive());
  }

  /** Call with each new mirror. */
  follow(nodes: MirrorNode[]): void {
    this.address = location.href;
    this.closeButton = closeButtonIn(nodes);
    // An on-screen keyboard can leave no room for the tabs.
    this.tabs = tabsIn(nodes);
    if (this.tabs.length > 0) this.tab = this.tabs.findIndex(isSelected);
    const isFirst = !this.started;
    this.started = true;
    if (!(isFirst && this.chooseTab(this.entry.tab))) this.settle();
  }

  private chooseTab(tab: number): boolean {
    const wanted = tab === this.tab ? undefined : this.tabs.at(tab);
    if (wanted) this.send("activate", wanted.id);
    return wanted !== undefined;
  }

  /** Makes the history match the page. */
  private settle(): void {
    if (this.moving || !this.started) return;
    const { tab } = this;
    const depth = Number(tab > 0) + Number(this.closeButton !== undefined);
    // Browsers refuse too many changes in a short time, and a sandbox may refuse any.
    unlessBlocked(() => {
      if (!currentEntry() || (this.entry.depth > 0 && this.entry.tab !== tab)) {
        history.replaceState((this.entry = { ...this.entry, tab: this.entry.depth && tab }), "");
      }
      // A dialog may stay open after Back. Chrome skips every entry of a page that then adds one
      // with no gesture, so the old entry is returned to instead.
      const known = Math.min(depth, this.depthLeft);
      if (known > this.entry.depth) return this.go(known);
      for (let next = this.entry.depth + 1; next <= depth; next++) {
        history.pushState({ ...this.entry, depth: next, tab }, "");
        this.entry = currentEntry() ?? this.entry;
      }
      if (this.entry.depth > depth) this.go(depth);
    });
  }

  private go(depth: number): void {
    history.go(depth - this.entry.depth);
    this.moving = true;
  }

  private arrive(): void {
    const { stack, depth } = this.entry;
    const byPlayer = !this.moving;
    this.entry = currentEntry() ?? newStack();
    // An earlier entry may still have a deck's link, which has since been taken out of the address.
    if (this.entry.stack === stack && location.href !== this.address) {
      unlessBlocked(() => history.replaceState(this.entry, "", this.address));
    }
    this.address = location.href;
    if (byPlayer) {
      this.moving = true;
      if (this.closeButton) this.send("activate", this.closeButton);
      this.chooseTab(this.entry.tab);
    }
    this.moving = false;
    this.depthLeft = byPlayer && this.entry.stack === stack ? depth : 0;
    this.settle();
    this.depthLeft = 0;
  }
}

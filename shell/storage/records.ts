// The services for storage: the database, news of other tabs, and this tab's own note.
import { Outcome, type RecordServices, type Send } from "../bridge";
import { Database } from "./database";
import { isInstalledApart, siteFolder, unlessBlocked } from "./surroundings";

/** Copies of the site in other folders of one host each get a database of their own. */
function folderName(): string {
  // A file on a disk gets moved and renamed, and its decks should follow it.
  const folder = location.protocol === "file:" ? "file" : siteFolder();
  return `twenty-questions:${folder}`;
}

/** The name that the site has fixed in index.html, if it has. */
function fixedName(): string | undefined {
  const name = document.querySelector<HTMLMetaElement>("meta[name=storage-name]")?.content.trim();
  return name ? `twenty-questions:${name}` : undefined;
}

let wasCreated = false;

/** Whether this visit has found no database, and made one. */
export const storageIsNew = (): boolean => wasCreated;

export function recordServices(send: Send): RecordServices {
  const name = fixedName() ?? folderName();
  const changed = (): void => {
    send("storageChanged");
  };
  const database = new Database({
    name,
    formerName: folderName(),
    onCreated() {
      wasCreated = true;
      if (isInstalledApart()) send("installedEmpty");
    },
    onLost: changed,
  });
  database.warm();

  const channel = unlessBlocked(() => new BroadcastChannel(name));
  channel?.addEventListener("message", changed);
  // A frozen or cached page hears no messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) changed();
  });

  return {
    readRecords: (ranges) => database.read(ranges),

    async commitRecords(transaction) {
      try {
        if (!(await database.commit(transaction))) return Outcome.Conflict;
      } catch (error) {
        const full = error instanceof Error && error.name === "QuotaExceededError";
        return full ? Outcome.Full : Outcome.Unavailable;
      }
      if (transaction.durable) channel?.postMessage(null);
      return Outcome.Done;
    },

    storageIsKept: (ask) => (ask ? navigator.storage.persist() : navigator.storage.persisted()),
    tabNote: () => unlessBlocked(() => sessionStorage.getItem(name)) ?? "",
    setTabNote: (note) => unlessBlocked(() => sessionStorage.setItem(name, note)),
  };
}

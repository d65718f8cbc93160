// The services for storage: the database, news of other tabs, and this tab's own note.
import { text, type Send, type Services } from "../bridge";
import { Database, type Entry, type Range } from "./database";
import { siteFolder, unlessBlocked } from "./surroundings";

/** Copies of the site in other folders of one host each get a database of their own. */
function storageName(): string {
  // A file on a disk gets moved and renamed, and its decks should follow it.
  const folder = location.protocol === "file:" ? "file" : siteFolder();
  return `twenty-questions:${folder}`;
}

function pairs(values: Uint8Array[]): Entry[] {
  const entries: Entry[] = [];
  for (let index = 0; index < values.length; index += 2) {
    entries.push([text(values[index]), values[index + 1] ?? new Uint8Array()]);
  }
  return entries;
}

function asRange([first, last]: Entry): Range {
  return [first, text(last)];
}

export function recordServices(send: Send): Services {
  const name = storageName();
  const changed = (): void => {
    send("storageChanged");
  };
  const database = new Database(name, changed);
  database.warm();

  const channel = unlessBlocked(() => new BroadcastChannel(name));
  channel?.addEventListener("message", changed);
  // A frozen or cached page hears no messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) changed();
  });

  return {
    readRecords: async (...bounds) => (await database.read(pairs(bounds).map(asRange))).flat(),

    commitRecords: async (durability, expectedCount, erasedCount, ...rest) => {
      const written = pairs(rest);
      const expected = written.splice(0, Number(text(expectedCount)));
      const erased = written.splice(0, Number(text(erasedCount))).map(asRange);
      const durable = text(durability) === "1";
      const done = await database.commit({ expected, erased, written, durable });
      if (done && durable) channel?.postMessage(null);
      return [done];
    },

    storageIsKept: async (ask) => [
      await (text(ask) === "1" ? navigator.storage.persist() : navigator.storage.persisted()),
    ],

    tabNote: () => [unlessBlocked(() => sessionStorage.getItem(name)) ?? ""],

    setTabNote: (note) => {
      unlessBlocked(() => {
        sessionStorage.setItem(name, text(note));
      });
      return [];
    },
  };
}

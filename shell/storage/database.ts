// One IndexedDB store of byte strings under text keys. What they mean is the core's business.
import { openDB, type IDBPDatabase } from "idb";

import type { Entry, KeyRange, Transaction } from "../bridge";

type Connection = IDBPDatabase<{ records: { key: string; value: unknown } }>;

const store = "records";
const firstPatience = 5_000;
const greatestPatience = 40_000;
const tick = 250;
const bytesPerMillisecond = 2_000;

/** Something other than the game may have written a value. It is shown, never taken for absent. */
function bytesOf(value: unknown): Uint8Array {
  const bytes =
    value instanceof Uint8Array
      ? value
      : new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value));
  return bytes.length > 0 ? bytes : Uint8Array.of(0);
}

function matches(found: unknown, expected: Uint8Array): boolean {
  const bytes = found === undefined ? new Uint8Array() : bytesOf(found);
  return bytes.length === expected.length && bytes.every((byte, at) => byte === expected[at]);
}

async function readFrom(connection: Connection, ranges: KeyRange[]): Promise<Entry[]> {
  const transaction = connection.transaction(store);
  const parts = ranges.map(async ({ first, last }) => {
    const range = IDBKeyRange.bound(first, last);
    const [keys, values] = await Promise.all([
      transaction.store.getAllKeys(range),
      transaction.store.getAll(range),
    ]);
    return keys.map((key, index): Entry => [key, bytesOf(values[index])]);
  });
  const [entries] = await Promise.all([Promise.all(parts), transaction.done]);
  return entries.flat();
}

// Chromium aborts a transaction in which a request fails after commit(), as the standard says.
// Firefox commits the rest of it.
const mayCommitEarly = "userAgentData" in navigator;

/** True if all that is expected is the absence of keys that the change itself writes. */
function onlyCreates({ expected, written }: Transaction): boolean {
  return expected.every(([key, value]) => value.length === 0 && written.some(([k]) => k === key));
}

async function commitTo(connection: Connection, change: Transaction): Promise<boolean> {
  const durability = change.durable ? "strict" : "relaxed";
  const transaction = connection.transaction(store, "readwrite", { durability });
  const records = transaction.store;
  let agreed = true;
  // A request that fails aborts the transaction. In Safari, only that request says why.
  let firstFailure: Error | undefined;
  const noteFailure = (error: unknown): void => {
    if (error instanceof Error && error.name !== "AbortError") firstFailure ??= error;
    if (error instanceof Error && error.name === "ConstraintError") agreed = false;
  };
  const requests: Promise<unknown>[] = [];
  const watch = (request: Promise<unknown>) => requests.push(request.catch(noteFailure));
  const write = async (): Promise<void> => {
    const creating = mayCommitEarly && onlyCreates(change);
    for (const [key, value] of creating ? [] : change.expected) {
      agreed &&= matches(await records.get(key), value);
    }
    if (!agreed) return;
    try {
      // `add` checks with no round trip, so a new deck is stored even if the page is left at once.
      for (const [key, value] of creating ? change.expected : []) watch(records.add(value, key));
      for (const { first, last } of change.erased)
        watch(records.delete(IDBKeyRange.bound(first, last)));
      for (const [key, value] of change.written) watch(records.put(value, key));
    } catch (error) {
      // Left alone, the requests made so far would commit.
      transaction.abort();
      throw error;
    }
    if (creating) transaction.commit();
  };
  await Promise.all([write(), transaction.done]).catch(async (error: unknown) => {
    await Promise.all(requests);
    if (agreed) throw firstFailure ?? error;
  });
  return agreed;
}

/** Creates nothing. */
function exists(name: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name);
    request.onupgradeneeded = () => {
      resolve(false);
      request.transaction?.abort();
    };
    request.onsuccess = () => {
      request.result.close();
      resolve(true);
    };
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error ?? new Error("storage failed"));
    };
  });
}

interface Settings {
  name: string;
  /** A database of this name is used where it is, unless there is one of the other name too. */
  formerName: string;
  onCreated: () => void;
  /** Told when the browser closes the connection, as when site data is cleared. */
  onLost: () => void;
}

async function nameInUse({ name, formerName }: Settings): Promise<string> {
  const keepsFormer = name !== formerName && !(await exists(name)) && (await exists(formerName));
  return keepsFormer ? formerName : name;
}

export class Database {
  private connection: Promise<Connection> | undefined;
  private patience = firstPatience;

  constructor(private readonly settings: Settings) {}

  read(ranges: KeyRange[]): Promise<Entry[]> {
    return this.run((connection) => readFrom(connection, ranges), 0);
  }

  /** Resolves once the transaction is complete: to false if an expected record was different. */
  commit(change: Transaction): Promise<boolean> {
    const bytes = change.written.reduce((sum, [, value]) => sum + value.length, 0);
    return this.run((connection) => commitTo(connection, change), bytes);
  }

  /** Opens the connection ahead of need. A failure is met again by whatever needs it. */
  warm(): void {
    const connection = this.connect();
    connection.catch(() => {
      this.drop(connection);
    });
  }

  private connect(): Promise<Connection> {
    if (this.connection) return this.connection;
    const open = async (): Promise<Connection> =>
      // No version is named, so a database that a later game has upgraded still opens.
      openDB(await nameInUse(this.settings), undefined, {
        upgrade: (database) => {
          database.createObjectStore(store);
          this.settings.onCreated();
        },
        blocking: () => {
          this.drop(connection);
        },
        terminated: () => {
          this.drop(connection);
          this.settings.onLost();
        },
      });
    const connection = open();
    this.connection = connection;
    return connection;
  }

  private drop(connection: Promise<Connection>): void {
    if (this.connection === connection) this.connection = undefined;
    connection.then(
      (open) => {
        open.close();
      },
      () => undefined,
    );
  }

  /** A connection that has failed once may fail for ever, so the next try gets a new one. */
  private async run<T>(
    work: (connection: Connection) => Promise<T>,
    bytes: number,
    mayRetry = true,
  ): Promise<T> {
    const connection = this.connect();
    try {
      return await this.inTime(connection.then(work), bytes);
    } catch (error) {
      const name = error instanceof Error ? error.name : "";
      if (name !== "QuotaExceededError") this.drop(connection);
      // This error means that the connection was closed, and that nothing was begun.
      if (name === "InvalidStateError" && mayRetry) return this.run(work, bytes, false);
      throw error;
    }
  }

  /** Storage can hang for good, but may only be slow: each time out makes the next wait longer. */
  private async inTime<T>(work: Promise<T>, bytes: number): Promise<T> {
    const patience = this.patience;
    let left = patience + bytes / bytesPerMillisecond;
    let timer: number | undefined;
    // Counting ticks leaves out any time for which the page itself was busy or asleep.
    const timeOut = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        left -= tick;
        if (left > 0) return;
        this.patience = Math.min(patience * 2, greatestPatience);
        reject(new DOMException("Storage did not answer", "TimeoutError"));
      }, tick);
    });
    try {
      return await Promise.race([work, timeOut]);
    } finally {
      clearInterval(timer);
    }
  }
}

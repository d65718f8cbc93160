// The whole boundary with C++; src/browser/bridge.hpp is its other side. Everything that crosses
// is a name and a list of byte strings.

/** Text goes as UTF-8, a number in decimal, and a boolean as "1" or "0". */
export type Value = string | number | boolean | Uint8Array;

/** What C++ can `call`, if it returns at once, or `request`. The arguments are its own copies. */
export type Service = (
  ...args: Uint8Array<ArrayBuffer>[]
) => Value[] | undefined | Promise<Value[] | undefined>;
export type Services = Record<string, Service>;

/** Sends an event to whatever C++ `listen`s for its kind. */
export type Send = (kind: string, ...args: Value[]) => void;

interface Core {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _bridgeAddString(length: number): number;
  _bridgeFinish(ticket: number, ok: boolean): void;
  _bridgeEvent(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function text(bytes: Uint8Array | undefined): string {
  return decoder.decode(bytes);
}

function bytesOf(value: Value): Uint8Array {
  if (value instanceof Uint8Array) return value;
  return encoder.encode(String(typeof value === "boolean" ? Number(value) : value));
}

export class Bridge {
  /** Give this to Emscripten as its Module, which it fills with the core's exports. */
  readonly module = { serve: this.serve.bind(this) };
  readonly services: Services = {};

  /** The core is not re-entrant, so whatever comes while it is starting or running waits here. */
  private readonly queue: (() => void)[] = [];
  private busy = true;

  /** `onCrash` is told if the core throws. The core is not entered again after that. */
  constructor(private readonly onCrash: (error: unknown) => void) {}

  /** Call once main() has returned. */
  open(): void {
    this.busy = false;
    this.enter(() => undefined);
  }

  readonly send: Send = (kind, ...args) => {
    this.enter(() => {
      this.put([kind, ...args]);
      this.core._bridgeEvent();
    });
  };

  private get core(): Core {
    return this.module as unknown as Core;
  }

  private enter(work: () => void): void {
    this.queue.push(work);
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next = this.queue.shift(); next; next = this.queue.shift()) next();
      this.busy = false;
    } catch (error) {
      this.onCrash(error);
    }
  }

  private put(values: Value[]): void {
    for (const bytes of values.map(bytesOf)) {
      // Allocating may replace HEAPU8, so it comes first.
      const start = this.core._bridgeAddString(bytes.length) >>> 0;
      this.core.HEAPU8.set(bytes, start);
    }
  }

  private take(spans: number, count: number): Uint8Array<ArrayBuffer>[] {
    const heap = this.core.HEAPU8;
    const view = new DataView(heap.buffer, spans >>> 0);
    return Array.from({ length: count }, (_, index) => {
      const start = view.getUint32(index * 8, true);
      return heap.slice(start, start + view.getUint32(index * 8 + 4, true));
    });
  }

  private serve(ticket: number, spans: number, count: number): void {
    const [verb, ...args] = this.take(spans, count);
    const service = this.services[text(verb)];
    if (!service) throw new Error(`The shell has no service called ${text(verb)}`);
    if (ticket === 0) {
      const results = service(...args);
      if (Array.isArray(results)) this.put(results);
      return;
    }
    const finish = (ok: boolean, results: Value[]): void => {
      this.enter(() => {
        this.put(results);
        this.core._bridgeFinish(ticket, ok);
      });
    };
    new Promise<Value[] | undefined>((resolve) => {
      resolve(service(...args));
    }).then(
      (results) => {
        finish(true, results ?? []);
      },
      (error: unknown) => {
        const { name, message } = error instanceof Error ? error : new Error(String(error));
        finish(false, [name, message]);
      },
    );
  }
}

// How values, calls and events cross between the shell and C++; src/browser/wire.hpp is the other
// side, and says what each operation on the stack does. bridge.ts lists what crosses.
import type { Send, Services } from "./bridge";

interface Core {
  _main(count: number, words: number): void;
  _wireFinish(ticket: number, ok: boolean): void;
  _wireEvent(): void;
}

type Service = (...args: unknown[]) => unknown;

/** A core that may lack the code for a message. See first_part.ts. */
export interface PartialCore {
  /** Called before each message. */
  save(): void;
  /** The message has failed. Nothing more is run before `resume`, which runs it again. */
  onFailed(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class Wire {
  /** Give this to Emscripten as its Module, which it fills with the core's exports. */
  readonly module = { wire: this };
  /** Set these before the core starts. */
  services?: Services;

  private stack: unknown[] = [];
  /** The core is not re-entrant, so whatever comes while it is starting or running waits here. */
  private readonly queue: (() => void)[] = [() => (this.module as unknown as Core)._main(0, 0)];
  private busy = true;
  private partial: PartialCore | undefined;
  /** What the services have given a partial core in this message. No call may be made twice. */
  private served: { name: string; result: unknown }[] = [];

  /** `onCrash` is told if the core throws. The core is not entered again after that. */
  constructor(private readonly onCrash: (error: unknown) => void) {}

  /** Runs main(), and then all that has waited. */
  open(partial?: PartialCore): void {
    this.partial = partial;
    this.drain();
  }

  /** Holds all messages back until `resume`. */
  pause(): void {
    this.busy = true;
  }

  /** Goes on, now with the whole core. */
  resume(): void {
    this.open();
  }

  readonly send: Send = (name, ...args) => {
    this.enter([name, ...args], (core) => core._wireEvent());
  };

  private enter(values: unknown[], work: (core: Core) => void): void {
    this.queue.push(() => {
      this.stack = [...values].reverse();
      work(this.module as unknown as Core);
    });
    if (!this.busy) this.drain();
  }

  private drain(): void {
    this.busy = true;
    try {
      for (; this.queue.length > 0; this.queue.shift()) {
        this.partial?.save();
        this.queue[0]?.();
        this.served = [];
      }
      this.busy = false;
    } catch (error) {
      if (this.partial) this.partial.onFailed();
      else this.onCrash(error);
    }
  }

  // The rest is for src/browser/wire.cpp.

  put(value: unknown): void {
    this.stack.push(value);
  }

  putString(bytes: Uint8Array, isText: boolean): void {
    this.put(isText ? decoder.decode(bytes) : bytes);
  }

  take(): unknown {
    return this.stack.pop();
  }

  takeNumber(): number {
    const value = this.take();
    if (typeof value === "number" || typeof value === "boolean") return Number(value);
    throw new TypeError(`The core wanted a number, and not ${typeof value}`);
  }

  /** Turns the top value into bytes, and gives their count. */
  measureString(): number {
    const value = this.take();
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    if (!(bytes instanceof Uint8Array)) {
      throw new TypeError(`The core wanted a string, and not ${typeof value}`);
    }
    this.put(bytes);
    return bytes.length;
  }

  joinArray(count: number): void {
    this.put(this.takeMany(count));
  }

  joinObject(): void {
    const names = this.takeNames();
    const values = this.takeMany(names.length);
    this.put(Object.fromEntries(names.map((name, index) => [name, values[index]])));
  }

  splitArray(): number {
    const items = this.take() as unknown[];
    for (let index = items.length - 1; index >= 0; index--) this.put(items[index]);
    return items.length;
  }

  splitObject(): void {
    const names = this.takeNames();
    const object = this.take() as Record<string, unknown>;
    for (const name of names.reverse()) this.put(object[name]);
  }

  /** Ticket 0 asks for the result at once. */
  serve(count: number, ticket: number): void {
    const name = this.take() as string;
    const args = this.takeMany(count);
    const earlier = this.partial ? undefined : this.served.shift();
    const result = earlier?.name === name ? earlier.result : this.call(name, args, ticket);
    if (this.partial) this.served.push({ name, result });
    if (result !== undefined) this.put(result);
  }

  private call(name: string, args: unknown[], ticket: number): unknown {
    const service = (this.services as Record<string, Service> | undefined)?.[name];
    if (!service) throw new Error(`The shell has no service called ${name}`);
    if (ticket === 0) return service(...args);
    new Promise((resolve) => resolve(service(...args))).then(
      (result) => this.enter([result], (core) => core._wireFinish(ticket, true)),
      () => this.enter([], (core) => core._wireFinish(ticket, false)),
    );
    return undefined;
  }

  private takeMany(count: number): unknown[] {
    return this.stack.splice(this.stack.length - count);
  }

  private takeNames(): string[] {
    return (this.take() as string).split(", ");
  }
}

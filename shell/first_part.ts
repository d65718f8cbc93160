// Plays on the first part of the core until the whole has come.
//
// The first part is the whole module with a trap for each function that a first round doesn't call
// (scripts/site/first_part.js). So the two agree on every address, and between messages all that
// the core knows is in the memory, which they share. A message that meets a trap is undone, and is
// run again by the whole core. A poor choice of functions can thus cost a wait, and nothing more.
import { wasm } from "build:files";

import { compileOrGiveUp } from "./download";
import { Waiting } from "./waiting";
import type { PartialCore, Wire } from "./wire";

type Exported = (...args: unknown[]) => unknown;

const longestPauseBeforeRetry = 30_000;

export class FirstPart implements PartialCore {
  /** Give this to Emscripten in place of the instance. It leads to whichever is in use. */
  readonly exports: WebAssembly.Exports = {};

  private readonly memory: WebAssembly.Memory;
  private readonly waiting = new Waiting(() => this.retry());
  private saved = new Uint8Array();
  private savedBytes = 0;
  private hasFailed = false;
  private isWanted = (): void => undefined;
  private retry = (): void => undefined;
  private readonly wanted = new Promise<void>((resolve) => (this.isWanted = resolve));

  constructor(
    private readonly module: WebAssembly.Module,
    private instance: WebAssembly.Instance,
    private readonly imports: WebAssembly.Imports,
    private readonly wire: Wire,
  ) {
    for (const [name, value] of Object.entries(instance.exports)) {
      const forward: Exported = (...args) => (this.instance.exports[name] as Exported)(...args);
      this.exports[name] = typeof value === "function" ? forward : value;
    }
    const imported = Object.values(imports).flatMap((each) => Object.values(each));
    this.memory = imported.find((each) => each instanceof WebAssembly.Memory) as WebAssembly.Memory;
    addEventListener("online", () => this.retry());
  }

  save(): void {
    // The heap comes last, and nothing lies beyond its end.
    this.savedBytes = (this.wire.module as unknown as { _sbrk(more: 0): number })._sbrk(0) >>> 0;
    if (this.saved.length < this.savedBytes) this.saved = new Uint8Array(2 * this.savedBytes);
    this.saved.set(new Uint8Array(this.memory.buffer, 0, this.savedBytes));
  }

  onFailed(): void {
    this.hasFailed = true;
    this.waiting.show();
    this.isWanted();
    this.retry();
  }

  /** Fetches the whole core once it is needed or the line is `idle`, and resolves when it runs. */
  async giveWay(idle: Promise<void>): Promise<void> {
    await Promise.race([idle, this.wanted]);
    const whole = await this.fetchWhole();
    this.wire.pause();
    if (!this.hasFailed) this.save();
    // This writes the module's own data over the memory.
    this.instance = await WebAssembly.instantiate(whole, this.imports);
    this.restore();
    this.saved = new Uint8Array();
    this.waiting.hide();
    // WebGL keeps what was done to it before the trap, which may spoil one frame.
    if (this.hasFailed) this.wire.send("frame");
    this.wire.resume();
  }

  /** Puts the memory back, but for the texts that only the whole has (scripts/site/late_texts.js). */
  private restore(): void {
    const memory = new Uint8Array(this.memory.buffer);
    for (const section of WebAssembly.Module.customSections(this.module, "late")) {
      const ends = new Uint32Array(section);
      for (let at = 0; at < ends.length; at += 2)
        this.saved.set(memory.subarray(ends[at], ends[at + 1]), ends[at]);
    }
    memory.set(this.saved.subarray(0, this.savedBytes));
  }

  private async fetchWhole(): Promise<WebAssembly.Module> {
    for (let cache: RequestCache = "default"; ; cache = "reload") {
      try {
        return await compileOrGiveUp(wasm, cache, (done) => this.waiting.showProgress(done));
      } catch {
        this.waiting.showFault();
        await new Promise<void>((resolve) => {
          this.retry = resolve;
          setTimeout(resolve, longestPauseBeforeRetry);
        });
      }
    }
  }
}

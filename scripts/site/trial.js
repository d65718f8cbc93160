// Plays first rounds on the page's WebAssembly, in Node, to learn which of its code they need.
//
// The browser is the least that will do. What the core asks for and nothing here supplies is zero or
// empty, so a new service needs no line here, unless its result changes what a first round runs.
import { pathToFileURL } from "node:url";

import { build } from "esbuild";

import { FakeCanvas, FakeRecords } from "./trial_browser.js";

/** @typedef {{id: number, parent: number, role: string, name: string, scrolls: boolean, rect: any}} MirrorNode */

const phone = { width: 390, height: 750, pixelRatio: 3, touch: true, textScale: 1 };
const desktop = { width: 1280, height: 720, pixelRatio: 1, textScale: 1 };
const windows = [
  phone,
  desktop,
  { ...phone, width: 750, height: 340, dark: true, canSpeak: true },
  { ...desktop, width: 1000, reducedMotion: true, mirrorShowsText: true },
  { ...phone, width: 320, height: 568, pixelRatio: 1, textScale: 1.8, webGl: "absent" },
  { ...desktop, width: 800, height: 600, reducedMotion: true, webGl: "broken" },
];
const hedging = ["Yes", "No", "No", "Probably", "No", "Sometimes", "Don't know", "Probably not"];
// Smart mode's rarer rules come up only now and then, so each visit plays a round in each way.
const players = [hedging, ["Yes", "No", "No"], ["Yes", "No"], ["Yes", "No", "No", "No"], hedging];
const mostPrompts = 30;
const framesPerStep = 3;

const bundle = { entryPoints: ["shell/wire.ts"], bundle: true, write: false };
const { outputFiles } = await build({ ...bundle, format: "esm" });
const { Wire } = await import(`data:text/javascript;base64,${btoa(outputFiles?.[0].text ?? "")}`);

class LenientWire extends Wire {
  constructor() {
    super((/** @type {unknown} */ error) => (this.crash = error));
  }

  /** @param {unknown} blank */
  supply(blank) {
    this.put(this.take() ?? blank);
  }

  takeNumber() {
    this.supply(0);
    return super.takeNumber();
  }

  measureString() {
    this.supply("");
    return super.measureString();
  }

  splitArray() {
    this.supply([]);
    return super.splitArray();
  }

  splitObject() {
    const names = this.take();
    this.supply({});
    this.put(names);
    super.splitObject();
  }
}

/** Each character is half as wide as the type is large. @type {(...args: any[]) => object} */
function wrap(text, size, _weight, width, maxLines) {
  const line = new RegExp(`.{1,${Math.max(1, Math.floor((2 * width) / size))}}`, "gu");
  /** @type {string[]} */
  const lines = (text.match(line) ?? [""]).slice(0, maxLines || undefined);
  return { lines: lines.map((each) => ({ text: each, width: (each.length * size) / 2 })) };
}

class Visit {
  /** @type {MirrorNode[]} */
  nodes = [];
  seconds = 0;
  wantsFrame = false;
  /** When each is due. @type {Map<(done: boolean) => void, number>} */
  alarms = new Map();
  wire = new LenientWire();

  /** @param {import("./parts.js").Files} web @param {number} seed */
  constructor(web, seed) {
    this.seed = seed;
    const records = new FakeRecords();
    /** @type {Record<string | symbol, (...args: any[]) => unknown>} */
    const services = {
      wrap,
      rasterise: ({ width, height }) => new Uint8Array(4 * width * height),
      showMirror: (nodes) => void (this.nodes = nodes),
      requestFrame: () => void (this.wantsFrame = true),
      readRecords: (ranges) => records.read(ranges),
      commitRecords: (transaction) => records.commit(transaction),
      fetchShipped: (name) => web.get(`decks/${name}`),
      canDraw: () => this.random() % 4 > 0,
      gameAddress: () => "https://example.org/",
      uniqueName: () => this.random().toString(16).padStart(16, "0"),
      clock: () => Date.UTC(2030, 0) + Math.round(1000 * this.seconds) + (this.random() % 1000),
      seconds: () => (this.seconds += 0.001),
      wait: (milliseconds) =>
        new Promise((ring) => this.alarms.set(ring, this.seconds + milliseconds / 1000)),
    };
    this.wire.services = new Proxy(services, { get: (known, name) => known[name] ?? (() => null) });
  }

  /** Seeded, so that one source always builds one site. */
  random() {
    return (this.seed = (this.seed * 48271) % 0x7fffffff);
  }

  /** Lets requests finish, and draws the start, middle and end of any motion. */
  async settle() {
    for (let frame = 0; frame < framesPerStep; frame++) {
      await new Promise(setImmediate);
      if (this.wire.crash) throw this.wire.crash;
      this.seconds += frame * 0.25;
      for (const [ring, due] of this.alarms) {
        if (due <= this.seconds && this.alarms.delete(ring)) ring(true);
      }
      if (!this.wantsFrame) continue;
      this.wantsFrame = false;
      this.wire.send("frame");
    }
  }

  /** @param {string} name */
  button(name) {
    return this.nodes.find((node) => node.role === "button" && node.name === name);
  }

  /** @param {MirrorNode} node @returns {{x: number, y: number}} */
  placeOf({ parent, rect }) {
    const holder = this.nodes.find(({ id }) => id === parent);
    const { x, y } = holder ? this.placeOf(holder) : { x: 0, y: 0 };
    return { x: x + rect.x, y: y + rect.y };
  }

  /** @param {string} name */
  async press(name) {
    const button = this.button(name);
    if (!button) return;
    const at = this.placeOf(button);
    for (const down of [false, true, false]) {
      this.wire.send("pointer", { x: at.x + 9, y: at.y + 9 }, down);
    }
    this.wire.send("activate", button.id);
    this.wire.send("pointer", { x: -1, y: -1 }, false);
    await this.settle();
  }

  /** Answers until the game has guessed twice, and lets it win. @param {string[]} replies */
  async playRound(replies) {
    for (let prompt = 0, guesses = 0; prompt < mostPrompts && this.button("Yes"); prompt++) {
      if (this.button("Nearly")) await this.press(["Nearly", "No", "Yes"][Math.min(2, guesses++)]);
      else await this.press(replies[this.random() % replies.length]);
      if (prompt === 2) await this.press("Undo");
    }
  }

  /** @param {object} viewport */
  async play(viewport) {
    for (let step = 0; step < mostPrompts && !this.button("Yes"); step++) await this.settle();
    if (!this.button("Yes")) throw new Error("the trial round has no Yes button");
    if ("canSpeak" in viewport)
      for (const name of ["Animals", "Read aloud"]) await this.press(name);
    for (const replies of players) {
      await this.press("Play again");
      await this.playRound(replies);
    }
    for (const { id } of this.nodes.filter(({ scrolls }) => scrolls))
      this.wire.send("scroll", id, 9);
    this.wire.send("viewport", { ...viewport, height: 600 });
    this.wire.send("storageChanged");
    // A file picker or a share sheet opens only within the press, so these can't wait.
    await this.press("Share");
    await this.press("Upload");
    await this.press("Play again");
  }
}

/**
 * Yields each instance of `module` once a first visit has been played on it.
 * @param {string} script The path of Emscripten's.
 * @param {WebAssembly.Module} module
 * @param {import("./parts.js").Files} web
 */
export async function* playTrialRounds(script, module, web) {
  const { default: createCore } = await import(pathToFileURL(script).href);
  for (const [index, viewport] of windows.entries()) {
    const visit = new Visit(web, 1000 + index);
    /** @type {any} */
    let instance;
    await createCore(
      Object.assign(visit.wire.module, {
        canvas: new FakeCanvas("webGl" in viewport ? viewport.webGl : "sound"),
        /** @param {WebAssembly.Imports} imports @param {Function} receive */
        instantiateWasm: (imports, receive) =>
          receive((instance = new WebAssembly.Instance(module, imports))),
      }),
    );
    visit.wire.send("viewport", viewport);
    visit.wire.open();
    await visit.play(viewport);
    yield instance;
  }
}

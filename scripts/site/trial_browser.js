// As much of a browser as the trial rounds need: a canvas that draws nothing, and storage.

class WebGLRenderingContext {}

/** Answers that lead SDL on. Every other call makes an object, as those that create one must. */
const webGlAnswers = {
  getError: () => 0,
  getParameter: () => 4096,
  getShaderParameter: () => 1,
  getShaderInfoLog: () => "a reason",
  getProgramParameter: () => 1,
  getActiveUniform: () => ({ name: "u_projection", size: 1 }),
  getSupportedExtensions: () => ["EXT_blend_minmax", "EXT_float_blend", "OES_element_index_uint"],
  isContextLost: () => false,
};

export class FakeCanvas {
  style = {};

  /** Becomes the page's canvas. @param {string} webGl "sound", "broken" or "absent". */
  constructor(webGl) {
    this.webGl = webGl;
    Object.assign(globalThis, {
      WebGLRenderingContext,
      window: globalThis,
      devicePixelRatio: 1,
      screen: { width: 1920, height: 1080 },
      document: { querySelector: () => this, addEventListener() {} },
    });
  }

  getBoundingClientRect() {
    return { width: 0, height: 0 };
  }

  /** @param {string} kind */
  getContext(kind) {
    if (kind === "2d") {
      /** @param {number} width @param {number} height */
      const createImageData = (width, height) => ({ data: new Uint8Array(4 * width * height) });
      return { createImageData, putImageData() {} };
    }
    const context = Object.assign(new WebGLRenderingContext(), webGlAnswers, { canvas: this });
    if (this.webGl === "broken") context.getShaderParameter = () => 0;
    /** @type {ProxyHandler<any>} */
    const anyCall = {
      get: (known, name) => known[name] ?? (/^current/.test(String(name)) ? undefined : () => ({})),
    };
    return this.webGl === "absent" ? null : new Proxy(context, anyCall);
  }
}

/** @typedef {import("../../shell/bridge.js").KeyRange} KeyRange */

/** With one tab, no commit conflicts. */
export class FakeRecords {
  /** @type {Map<string, Uint8Array>} */
  #values = new Map();

  /** @param {KeyRange[]} ranges */
  read(ranges) {
    const sorted = [...this.#values].sort(([a], [b]) => (a < b ? -1 : 1));
    return ranges.flatMap(({ first, last }) =>
      sorted.filter(([key]) => first <= key && key <= last),
    );
  }

  /** @param {import("../../shell/bridge.js").Transaction} transaction */
  commit({ erased, written }) {
    for (const [key] of this.read(erased)) this.#values.delete(key);
    for (const [key, value] of written) this.#values.set(key, value);
    return 0; // Outcome.Done
  }
}

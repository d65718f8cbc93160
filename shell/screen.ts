// The canvas: its size, its frames, and its replacement when WebGL is lost.
import { type Send, type Services, text } from "./bridge";
import { part } from "./dom";
import { isField } from "./mirror/node";

const app = part("app", HTMLElement);
const settings = [
  "(prefers-color-scheme: dark)",
  "(prefers-reduced-motion)",
  "(pointer: coarse)",
].map((query) => matchMedia(query));

/** Tells the core the size of what can be seen, and the player's settings, now and as they change. */
export function reportViewport(send: Send): void {
  const report = (): void => {
    // An on-screen keyboard shrinks the visual viewport. So does a pinch, which must not count.
    const view = window.visualViewport;
    const whole = document.documentElement.clientHeight;
    const height = view ? Math.min(whole, Math.round(view.height * view.scale)) : whole;
    app.style.top = `${view && view.scale < 1.01 ? view.offsetTop : 0}px`;
    app.style.height = `${height}px`;
    const flags = [...settings.map((setting) => setting.matches), isField(document.activeElement)];
    send("viewport", app.clientWidth, height, devicePixelRatio, ...flags);
  };
  const watchPixelRatio = (): void => {
    report();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      watchPixelRatio,
      {
        once: true,
      },
    );
  };
  addEventListener("resize", report);
  window.visualViewport?.addEventListener("resize", report);
  window.visualViewport?.addEventListener("scroll", report);
  for (const setting of settings) setting.addEventListener("change", report);
  watchPixelRatio();
}

/** `module.canvas` is the one that SDL draws on. */
export function screenServices(send: Send, module: { canvas: HTMLCanvasElement }): Services {
  const watch = (): void => {
    module.canvas.addEventListener("webglcontextlost", () => send("canvasLost"), { once: true });
  };
  watch();
  return {
    requestFrame() {
      requestAnimationFrame(() => send("frame"));
      return [];
    },

    /** In CSS pixels, so that each of the canvas's own lies on one of the screen's. */
    fitCanvas(width, height) {
      module.canvas.style.width = `${text(width)}px`;
      module.canvas.style.height = `${text(height)}px`;
      return [];
    },

    /** A lost context may never be restored, but a new canvas can have WebGL or do without. */
    replaceCanvas() {
      const fresh = module.canvas.cloneNode() as HTMLCanvasElement;
      module.canvas.replaceWith(fresh);
      module.canvas = fresh;
      watch();
      return [];
    },
  };
}

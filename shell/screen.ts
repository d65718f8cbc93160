// The canvas: its size, its frames, and its replacement when WebGL is lost.
import type { CanvasServices, Send } from "./bridge";
import { part } from "./dom";
import { isField } from "./mirror/node";

const app = part("app", HTMLElement);
const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion)");
const touch = matchMedia("(pointer: coarse)");

/** Tells the core the size of the view, and the player's settings, now and as they change. */
export function reportViewport(send: Send): void {
  const report = (): void => {
    // An on-screen keyboard shrinks the visual viewport. So does a pinch, which must not count.
    const view = window.visualViewport;
    const whole = document.documentElement.clientHeight;
    const height = view ? Math.min(whole, Math.round(view.height * view.scale)) : whole;
    app.style.top = `${view && view.scale < 1.01 ? view.offsetTop : 0}px`;
    app.style.height = `${height}px`;
    send("viewport", {
      width: app.clientWidth,
      height,
      pixelRatio: devicePixelRatio,
      dark: dark.matches,
      reducedMotion: reducedMotion.matches,
      touch: touch.matches,
      keyboard: isField(document.activeElement),
    });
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
  for (const setting of [dark, reducedMotion, touch]) setting.addEventListener("change", report);
  watchPixelRatio();
}

/** `module.canvas` is the one that SDL draws on. */
export function canvasServices(send: Send, module: { canvas: HTMLCanvasElement }): CanvasServices {
  const watch = (): void => {
    module.canvas.addEventListener("webglcontextlost", () => send("canvasLost"), { once: true });
  };
  watch();
  return {
    requestFrame() {
      requestAnimationFrame(() => send("frame"));
    },
    fitCanvas(width, height) {
      module.canvas.style.width = `${width}px`;
      module.canvas.style.height = `${height}px`;
    },
    replaceCanvas() {
      const fresh = module.canvas.cloneNode() as HTMLCanvasElement;
      module.canvas.replaceWith(fresh);
      module.canvas = fresh;
      watch();
    },
  };
}

// The canvas: its size, its frames, and its replacement when WebGL is lost.
import type { CanvasServices, Send } from "./bridge";
import { part } from "./dom";
import { isField } from "./mirror/node";
import { translationStamp, watchTranslator } from "./mirror/words";
import { scalesFor } from "./scale";
import { fontScale, forcedColors, watchSettings } from "./settings";
import { canSpeak, watchVoices } from "./speech";
import { installsApart } from "./storage/surroundings";
import { canReadCanvas } from "./type";

const app = part("app", HTMLElement);
const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion)");
const touch = matchMedia("(pointer: coarse)");
let scale = 1;
let withoutKeyboard = { width: 0, height: 0 };

/** How many CSS pixels one of the core's takes. */
export const pageScale = (): number => scale;

/** Gives the scale for text. An on-screen keyboard takes height, but must not change the size. */
function rescale(width: number, height: number, keyboard: boolean): number {
  const isCovered = keyboard && touch.matches && width === withoutKeyboard.width;
  if (!isCovered || height > withoutKeyboard.height) withoutKeyboard = { width, height };
  const scales = scalesFor(width, withoutKeyboard.height, fontScale());
  scale = scales.scale;
  app.style.setProperty("--scale", `${scale}`);
  app.style.setProperty("--text-scale", `${scales.textScale}`);
  return scales.textScale;
}

/** Tells the core the size of the view, and the player's settings, now and as they change. */
export function reportViewport(send: Send): void {
  const readable = canReadCanvas();
  const report = (): void => {
    // An on-screen keyboard shrinks the visual viewport. So does a pinch, which must not count.
    const view = window.visualViewport;
    const whole = document.documentElement.clientHeight;
    const height = view ? Math.min(whole, Math.round(view.height * view.scale)) : whole;
    app.style.top = `${view && view.scale < 1.01 ? view.offsetTop : 0}px`;
    app.style.height = `${height}px`;
    const keyboard = isField(document.activeElement);
    const textScale = rescale(app.clientWidth, whole, keyboard);
    const [forced, translations] = [forcedColors(), translationStamp()];
    send("viewport", {
      width: app.clientWidth / scale,
      height: height / scale,
      pixelRatio: devicePixelRatio * scale,
      dark: dark.matches,
      reducedMotion: reducedMotion.matches,
      touch: touch.matches,
      keyboard,
      textScale,
      forced,
      mirrorShowsText: forced.active || translations > 0 || !readable,
      translations,
      installsApart: installsApart(),
      canSpeak: canSpeak(),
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
  watchSettings(report);
  watchVoices(report);
  watchTranslator(app, report);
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
      // Until its first frame the canvas is blank, and not worth the browser's time to show.
      module.canvas.hidden = false;
      module.canvas.style.width = `calc(${width}px * var(--scale))`;
      module.canvas.style.height = `calc(${height}px * var(--scale))`;
    },
    replaceCanvas() {
      const fresh = module.canvas.cloneNode() as HTMLCanvasElement;
      module.canvas.replaceWith(fresh);
      module.canvas = fresh;
      watch();
    },
  };
}

// Starts the core, and joins it to the page.
import { oneFile } from "build:files";

import { Back } from "./back";
import type { PageServices } from "./bridge";
import { liftCover, showFailure, showProgress } from "./cover";
import { part } from "./dom";
import { encodingServices } from "./encodings";
import { canDraw } from "./emoji";
import { loadCore } from "./load";
import { Backdrop } from "./mirror/dialog";
import { forwardKeys } from "./mirror/keys";
import { Mirror } from "./mirror/mirror";
import { forwardPointer } from "./mirror/pointer";
import { PressGuard } from "./mirror/press_guard";
import { forwardGestures } from "./mirror/surface";
import { Texts } from "./mirror/texts";
import { keepOffline } from "./offline";
import { pickerServices } from "./picker";
import { reportViewport, canvasServices } from "./screen";
import { fetchStarterDeckEarly, licencesAddress } from "./shipped";
import { speak } from "./speech";
import { hostServices } from "./storage";
import { storageIsNew } from "./storage/records";
import { loadTypeface, typeServices } from "./type";
import { Wire } from "./wire";

const wire = new Wire((error) => {
  showFailure("The game has stopped. Everything that it had saved is safe.", error);
  reportError(error);
});
const { send } = wire;
const module = Object.assign(wire.module, { canvas: part("canvas", HTMLCanvasElement) });
const root = part("mirror", HTMLElement);
const mirror = new Mirror(root);
const texts = new Texts(part("texts", HTMLElement), (id) => mirror.elementOf(id));
const guard = new PressGuard(part("app", HTMLElement));
const backdrop = new Backdrop(part("backdrop", HTMLElement), send, guard);
const back = new Back(send);
let applyUpdate = (): void => undefined;
let onShown = (): void => undefined;
const firstShown = new Promise<void>((resolve) => (onShown = () => setTimeout(resolve)));

const pageServices: PageServices = {
  showMirror(nodes, focus) {
    mirror.show(nodes, focus);
    backdrop.follow(nodes);
    back.follow(nodes);
    liftCover();
    onShown();
  },
  showText: (placed) => texts.show(placed),
  showLicences() {
    open(licencesAddress(), "_blank", "noopener");
  },
  canDraw,
  speak,
  applyUpdate: () => applyUpdate(),
  seconds: () => performance.now() / 1000,
};

/**
 * The core will want the starter deck if it finds no other. Asked for just before the core has all
 * come, it keeps the line busy while the core starts.
 */
function onProgress(fraction: number): void {
  showProgress(fraction);
  if (fraction < 0.7) return;
  const link = wire.services?.deckLink();
  if (storageIsNew() && !link?.file && !link?.packed) fetchStarterDeckEarly();
}

async function start(): Promise<void> {
  wire.services = {
    ...typeServices,
    ...pageServices,
    ...canvasServices(send, module),
    ...pickerServices(send),
    ...encodingServices,
    ...hostServices(send),
  };
  forwardPointer(root, send, guard);
  forwardKeys(root, send);
  forwardGestures(root, send, guard);
  reportViewport(send);
  const [firstPart] = await Promise.all([loadCore(wire, onProgress), loadTypeface()]);
  wire.open(firstPart);
  // Each of these would compete for the line with what comes before it.
  await firstPart?.giveWay(firstShown);
  await firstShown;
  keepOffline((apply) => {
    applyUpdate = apply;
    send("updateReady");
  });
}

start().catch((error: unknown) => {
  const need =
    location.protocol === "file:" && !oneFile
      ? "This folder needs a web server. From a disk, open the one-file edition, twenty-questions.html."
      : "It needs a recent browser with WebAssembly.";
  showFailure(`The game can't start here. ${need}`, error);
});

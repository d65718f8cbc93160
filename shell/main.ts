// Starts the core, and joins it to the page.
import { Bridge, type Services, text } from "./bridge";
import { liftCover, showFailure, showProgress } from "./cover";
import { part } from "./dom";
import { loadCore } from "./load";
import { forwardKeys } from "./mirror/keys";
import { Mirror } from "./mirror/mirror";
import { forwardPointer } from "./mirror/pointer";
import { forwardGestures } from "./mirror/surface";
import { keepOffline } from "./offline";
import { pickerServices } from "./picker";
import { reportViewport, screenServices } from "./screen";
import { licencesAddress } from "./shipped";
import { storageServices } from "./storage";
import { loadTypeface, typeServices } from "./type";

const bridge = new Bridge((error) => {
  showFailure("The game has stopped. Everything that it had saved is safe.", error);
  reportError(error);
});
const { send } = bridge;
const module = Object.assign(bridge.module, { canvas: part("canvas", HTMLCanvasElement) });
const root = part("mirror", HTMLElement);
const mirror = new Mirror(root);
let applyUpdate = (): void => undefined;

const pageServices: Services = {
  showMirror(json) {
    mirror.show(text(json));
    liftCover();
    return [];
  },
  showLicences() {
    open(licencesAddress(), "_blank", "noopener");
    return [];
  },
  applyUpdate() {
    applyUpdate();
    return [];
  },
};

async function start(): Promise<void> {
  Object.assign(
    bridge.services,
    pageServices,
    typeServices,
    screenServices(send, module),
    pickerServices(send),
    storageServices(send),
  );
  forwardPointer(root, send);
  forwardKeys(root, send);
  forwardGestures(root, send);
  reportViewport(send);
  await Promise.all([loadCore(module, showProgress), loadTypeface()]);
  bridge.open();
  keepOffline((apply) => {
    applyUpdate = apply;
    send("updateReady");
  });
}

start().catch((error: unknown) => {
  showFailure("The game can't start here. It needs a recent browser with WebAssembly.", error);
});

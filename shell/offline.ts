// The page's side of the service worker (worker/service_worker.ts).
import { oneFile } from "build:files";
import type { Message } from "./worker/messages";

type UpdateListener = (apply: () => void) => void;

/** How long a player who asks for a reload is kept waiting for a new version. */
const patience = 30_000;

const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content ?? "";
// Read now, before the address is tidied.
const deck = new URLSearchParams(location.search).get("deck");

/**
 * Makes the site work offline where the browser allows. Calls `onUpdateReady`, once, when another
 * version has been fetched whole; `apply` reloads the page into it.
 */
export function keepOffline(onUpdateReady: UpdateListener): void {
  if (oneFile) return;
  // Plain HTTP, private windows and sandboxed frames have no service workers. The game still plays.
  watch(onUpdateReady).catch(() => undefined);
}

async function watch(onUpdateReady: UpdateListener): Promise<void> {
  const workers = navigator.serviceWorker;
  // Registering needs no network for a worker that is already installed.
  const registration = await workers.register("service-worker.js");
  let offered = false;

  const consider = async (worker: ServiceWorker | null) => {
    if (!worker) return;
    if ((await versionOf(worker)) === version) {
      // A forced reload has brought this page here ahead of its worker.
      if (worker === registration.waiting) tell(worker, { kind: "activate" });
      else tell(worker, { kind: "started", deck });
    } else if (!offered) {
      offered = true;
      onUpdateReady(() => reloadInto(registration.waiting));
    }
  };
  const followInstall = () =>
    registration.installing?.addEventListener("statechange", () => {
      if (registration.active) void consider(registration.waiting);
    });
  const checkForUpdate = () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  };

  registration.addEventListener("updatefound", followInstall);
  workers.addEventListener("controllerchange", () => void consider(workers.controller));
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", checkForUpdate);
  addEventListener("online", checkForUpdate);
  followInstall();
  // The controller may belong to another copy of the game, higher up the same host.
  if (workers.controller === registration.active) void consider(workers.controller);
  void consider(registration.waiting);
}

/** For a page that has failed: a plain reload would bring back the same version from the cache. */
export async function reloadIntoNewest(): Promise<void> {
  const timeOut = new Promise<null>((resolve) => setTimeout(resolve, patience, null));
  reloadInto(await Promise.race([fetchNewest().catch(() => null), timeOut]));
}

/** Gives the version that is waiting, once any that the host has published is fetched. */
async function fetchNewest(): Promise<ServiceWorker | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope !== new URL(".", location.href).href) return null;
  // With no network, one that was fetched earlier may still be waiting.
  await registration.update().catch(() => undefined);
  const { installing } = registration;
  if (installing) await new Promise((done) => installing.addEventListener("statechange", done));
  return registration.waiting;
}

/** Nothing is waiting if another tab has taken the update already. */
function reloadInto(waiting: ServiceWorker | null): void {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  tell(waiting, { kind: "activate" });
}

function tell(worker: ServiceWorker, message: Message, ...ports: MessagePort[]): void {
  worker.postMessage(message, ports);
}

function versionOf(worker: ServiceWorker): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  tell(worker, { kind: "version" }, port2);
  return new Promise((resolve) => {
    port1.onmessage = (event: MessageEvent<string>) => resolve(event.data);
  });
}

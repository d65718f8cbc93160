// The loading screen, which comes back with an explanation if the game can't go on.
import { part } from "./dom";
import { reloadIntoNewest } from "./offline";
import { unlessBlocked } from "./storage/surroundings";

const cover = part("cover", HTMLElement);
const invitation = part("invitation", HTMLElement);
const progress = part("progress", HTMLProgressElement);
const reading = part("reading", HTMLElement);

export function showProgress(fraction: number): void {
  progress.value = fraction;
}

/** For a first deck that takes long to read. It does nothing once the cover is lifted. */
export function showReading(): void {
  reading.hidden = false;
}

export function liftCover(): void {
  cover.remove();
}

/** A reload must not return to a tab that may have been the cause. */
function forgetTab(): void {
  unlessBlocked(() => history.replaceState(null, ""));
}

/** For the click of a Reload button. */
export function reloadAfresh({ currentTarget }: MouseEvent): void {
  if (currentTarget instanceof HTMLElement) currentTarget.textContent = "Reloading…";
  forgetTab();
  void reloadIntoNewest();
}

export function showFailure(what: string, error: unknown): void {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = error instanceof Error ? `${what} (${error.message})` : what;
  const reload = document.createElement("button");
  reload.textContent = "Reload";
  reload.addEventListener("click", reloadAfresh);
  forgetTab();
  invitation.remove();
  reading.remove();
  progress.replaceWith(message, reload);
  for (const id of ["app", "waiting"]) document.getElementById(id)?.remove();
  document.body.append(cover);
}

// The loading screen, which comes back with an explanation if the game can't go on.
import { part } from "./dom";

const cover = part("cover", HTMLElement);
const progress = part("progress", HTMLProgressElement);

export function showProgress(fraction: number): void {
  progress.value = fraction;
}

export function liftCover(): void {
  cover.remove();
}

export function showFailure(what: string, error: unknown): void {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = error instanceof Error ? `${what} (${error.message})` : what;
  const reload = document.createElement("button");
  reload.textContent = "Reload";
  reload.addEventListener("click", () => location.reload());
  progress.replaceWith(message, reload);
  document.getElementById("app")?.remove();
  document.body.append(cover);
}

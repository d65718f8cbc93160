// Says that the game waits for the rest of its code. See first_part.ts.
import { reloadAfresh } from "./cover";
import { part } from "./dom";

export class Waiting {
  private readonly panel = part("waiting", HTMLElement);
  private readonly words = part("waiting-words", HTMLElement);
  private readonly progress = part("waiting-progress", HTMLProgressElement);
  private readonly choices = part("waiting-choices", HTMLElement);
  private readonly again = part("waiting-again", HTMLButtonElement);
  private hadFocus: Element | null = null;

  constructor(retry: () => void) {
    this.again.addEventListener("click", retry);
    // The host may have moved on to another version.
    part("waiting-reload", HTMLButtonElement).addEventListener("click", reloadAfresh);
    // A press here must not take the focus from the game, or close a phone's keyboard.
    this.panel.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(): void {
    this.hadFocus = document.activeElement;
    this.panel.hidden = false;
    this.describe();
  }

  hide(): void {
    this.panel.remove();
    if (this.hadFocus instanceof HTMLElement) this.hadFocus.focus({ preventScroll: true });
  }

  showProgress(fraction: number): void {
    this.progress.value = fraction;
    if (!this.progress.hidden) return;
    [this.progress.hidden, this.choices.hidden] = [false, true];
    this.describe();
  }

  showFault(): void {
    [this.progress.hidden, this.choices.hidden] = [true, false];
    this.describe();
  }

  private describe(): void {
    if (this.panel.hidden) return;
    this.words.textContent = this.choices.hidden
      ? "Fetching the rest of the game…"
      : "The rest of the game hasn't come. Check the connection. Nothing is lost.";
    if (!this.choices.hidden) this.again.focus();
  }
}

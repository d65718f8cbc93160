// Puts text on the clipboard.

/** The old way, which needs only a recent press. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  document.body.append(field);
  field.focus({ preventScroll: true });
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** How long the clipboard is kept waiting for a text that was promised. */
const longestWait = 5000;

let givePromised: ((text: string) => Promise<void>) | undefined;

/** Safari lets only a press itself write, but lets that write a promise. `copyText` keeps it. */
export function expectTextToCopy(): void {
  if (typeof ClipboardItem === "undefined" || !("clipboard" in navigator)) return;
  let give: (blob: Blob) => void;
  const text = new Promise<Blob>((resolve, reject) => {
    give = resolve;
    setTimeout(() => {
      reject(new Error("no text came"));
      if (givePromised === giveThis) givePromised = undefined;
    }, longestWait);
  });
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
  void Promise.allSettled([text, written]);
  const giveThis = (words: string): Promise<void> => {
    give(new Blob([words], { type: "text/plain" }));
    return written;
  };
  givePromised = giveThis;
}

/** Resolves to whether it was copied. */
export async function copyText(text: string): Promise<boolean> {
  const write = () => navigator.clipboard.writeText(text);
  const give = givePromised;
  givePromised = undefined;
  try {
    await (give ? give(text).catch(write) : write());
    return true;
  } catch {
    // Plain HTTP has no `clipboard`, and a frame of another origin may not use it.
    return copyBySelection(text);
  }
}

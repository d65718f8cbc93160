// The services behind src/browser/browser_host.cpp.
import { text, type Send, type Services } from "../bridge";
import { shippedFile } from "../shipped";
import { linkServices } from "./links";
import { recordServices } from "./records";

/** Long enough for a browser to ask where the file should go. */
const downloadLifetime = 10 * 60 * 1000;

function saveFile(name: string, type: string, bytes: Uint8Array<ArrayBuffer>): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([bytes], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => {
    URL.revokeObjectURL(anchor.href);
  }, downloadLifetime);
}

function uniqueName(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function storageServices(send: Send): Services {
  return {
    ...recordServices(send),
    ...linkServices(send),

    saveFile: (name, type, bytes) => {
      saveFile(text(name), text(type), bytes);
      return [];
    },
    copyText: async (words) => {
      await navigator.clipboard.writeText(text(words));
      return [true];
    },
    fetchShipped: async (name) => [await shippedFile(text(name))],

    clock: () => [Math.max(Date.now(), 1)],
    wait: (milliseconds) =>
      new Promise((resolve) => {
        setTimeout(resolve, Number(text(milliseconds)), []);
      }),
    uniqueName: () => [uniqueName()],
  };
}

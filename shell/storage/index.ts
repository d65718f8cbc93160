// The services behind src/browser/browser_host.cpp.
import type { Bytes, HostServices, Send } from "../bridge";
import { shippedFile } from "../shipped";
import { linkServices } from "./links";
import { recordServices } from "./records";

/** Long enough for a browser to ask where the file should go. */
const downloadLifetime = 10 * 60 * 1000;

function saveFile(name: string, type: string, bytes: Bytes): void {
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

export function hostServices(send: Send): HostServices {
  return {
    ...recordServices(send),
    ...linkServices(send),
    saveFile,
    copyText: (text) => navigator.clipboard.writeText(text).then(() => true),
    fetchShipped: shippedFile,
    clock: () => Math.max(Date.now(), 1),
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, true)),
    uniqueName,
  };
}

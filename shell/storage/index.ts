// The services behind src/browser/browser_host.cpp.
import type { Bytes, HostServices, Send } from "../bridge";
import { copyText, expectTextToCopy } from "../clipboard";
import { showReading } from "../cover";
import { handoutServices } from "../handouts";
import { sharingServices } from "../sharing";
import { shippedFile } from "../shipped";
import { linkServices } from "./links";
import { recordServices } from "./records";

/** Long enough for a browser to ask where the file should go. */
const downloadLifetime = 10 * 60 * 1000;

/** A hidden page has no frames to wait for. */
const longestWaitForFrame = 250;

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

function beforeLongWork(): Promise<boolean> {
  showReading();
  return new Promise((resolve) => {
    // The core draws in the first frame, which is on the screen by the second.
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve, 0, true)));
    setTimeout(resolve, longestWaitForFrame, true);
  });
}

export function hostServices(send: Send): HostServices {
  return {
    ...recordServices(send),
    ...linkServices(send),
    ...handoutServices,
    ...sharingServices,
    saveFile,
    copyText,
    expectTextToCopy,
    fetchShipped: shippedFile,
    clock: () => Math.max(Date.now(), 1),
    minutesAheadOfUtc: () => -new Date().getTimezoneOffset(),
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds, true)),
    beforeLongWork,
    uniqueName,
  };
}

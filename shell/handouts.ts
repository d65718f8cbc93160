// The services that hand a deck to a class: a QR code to scan, and a page to print.
import { encode } from "uqr";

import type { HandoutServices } from "./bridge";

/** The bytes that the largest QR code holds, and the light squares that it needs around it. */
const qrCapacity = 2953;
const quietZone = 4;

const onlyTheSheet = `:root{background:#fff;color-scheme:light}
body>:not(#sheet){display:none!important}#sheet{display:block}`;

let removeSheet = (): void => undefined;

function qrCode(text: string): Uint8Array {
  if (new Blob([text]).size > qrCapacity) return new Uint8Array();
  // The least correction gives the largest squares, which matters most across a room.
  const { data } = encode(text, { ecc: "L", boostEcc: true, border: quietZone });
  return Uint8Array.from(data.flat(), Number);
}

/** The page itself is printed: its policy allows no frame and no style element. */
function printSheet(title: string, style: string, body: string): void {
  removeSheet();
  const sheet = Object.assign(document.createElement("div"), { id: "sheet", hidden: true });
  sheet.innerHTML = body;
  const rules = new CSSStyleSheet({ media: "print" });
  rules.replaceSync(onlyTheSheet + style);
  const ownTitle = document.title;
  const listening = new AbortController();
  const { signal } = listening;
  removeSheet = () => {
    if (signal.aborted) return;
    listening.abort();
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== rules);
    document.title = ownTitle;
  };
  document.body.append(sheet);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
  document.title = title;
  // A phone may say that it has printed before it has, so the sheet stays until play goes on.
  const removeWhenPlayGoesOn = (): void => {
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, removeSheet, { signal });
  };
  addEventListener("afterprint", removeWhenPlayGoesOn, { signal });
  // Printing may block, and the core is still in the middle of the press.
  setTimeout(() => print());
}

export const handoutServices: HandoutServices = { qrCode, print: printSheet };

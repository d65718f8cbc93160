// Passes words on, by the system's share sheet or else the clipboard.
import { Shared, type SharingServices } from "./bridge";
import { copyText } from "./clipboard";

/** A name in a link that ends a sentence often takes its full stop along. */
function parameter(name: string): string {
  return /[\w -]*/.exec(new URLSearchParams(location.search).get(name) ?? "")?.[0].trim() ?? "";
}

async function share(text: string): Promise<Shared> {
  try {
    await navigator.share({ text });
    return Shared.Sent;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return Shared.Cancelled;
    // There is no sheet, or a frame may not use it.
    return (await copyText(text)) ? Shared.Copied : Shared.Failed;
  }
}

export const sharingServices: SharingServices = {
  gameAddress: () =>
    /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "",
  invitation: () => ({ topic: parameter("topic"), thing: parameter("thing") }),
  share,
};

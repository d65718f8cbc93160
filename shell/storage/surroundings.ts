// Where the page is, and what it is allowed there.

/** The folder of the page's address: "/games/" for "/games/index.html". */
export function siteFolder(): string {
  return location.pathname.slice(0, location.pathname.lastIndexOf("/") + 1);
}

/** Only Safari has this, and only its installed apps get storage apart from the browser's. */
const { standalone } = navigator as { standalone?: boolean };

export const installsApart = (): boolean => standalone === false;
export const isInstalledApart = (): boolean => standalone === true;

/** In a sandboxed frame, or where storage is blocked, merely naming some APIs throws. */
export function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

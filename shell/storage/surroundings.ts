// Where the page is, and what it is allowed there.

/** The folder of the page's address: "/games/" for "/games/index.html". */
export function siteFolder(): string {
  return location.pathname.slice(0, location.pathname.lastIndexOf("/") + 1);
}

/** In a sandboxed frame, or where storage is blocked, merely naming some APIs throws. */
export function unlessBlocked<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

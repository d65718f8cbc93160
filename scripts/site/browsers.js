// Finds the machine's browsers for the tests and the benchmarks.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names */
function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options, with WebGL in software unless `webgl` is false. */
export function chromiumOptions({ webgl = true } = {}) {
  const CHROMIUM =
    process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
  if (!CHROMIUM) throw new Error("Chromium is missing. Run scripts/test, or set CHROMIUM.");
  const graphics = webgl ? "--enable-unsafe-swiftshader" : "--disable-3d-apis";
  return {
    executablePath: join(import.meta.dirname, "chromium"),
    env: { ...process.env, CHROMIUM },
    args: [graphics, "--disable-quic"],
  };
}

/** WebKitGTK's driver and the display server that it needs. Undefined unless both are there. */
export function webKitPaths() {
  const driver = process.env.WEBKIT_DRIVER || findProgram("WebKitWebDriver");
  const display = findProgram("Xvfb");
  return driver && display ? { driver, display } : undefined;
}

/** Undefined where there is none. */
export function firefoxPath() {
  return process.env.FIREFOX || findProgram("firefox-esr", "firefox");
}

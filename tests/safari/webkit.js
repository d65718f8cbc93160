// Drives Safari's engine, WebKitGTK, by WebDriver. Playwright can drive only a build of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { webKitPaths } from "../../scripts/site/browsers.js";

const patience = 60_000;

/** For node:test's option of that name. */
export const skip = !webKitPaths() && "WebKitGTK's driver or Xvfb is not installed";

/** Calls `look` until it gives something, and gives that. */
export async function until(what, look) {
  let failure;
  for (const end = Date.now() + patience; Date.now() < end; await setTimeout(50)) {
    const found = await look().catch((error) => void (failure = error));
    if (found) return found;
  }
  throw new Error(`waited in vain for ${what}`, { cause: failure });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts a program in a group of its own, which is ended with all that it has started. */
function start(t, program, args, options) {
  const child = spawn(program, args, { detached: true, ...options });
  const stop = () =>
    child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  process.once("exit", stop);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  t.after(stop);
  return child;
}

async function startDisplay(t) {
  const args = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
  const server = start(t, webKitPaths().display, args, { stdio: ["ignore", "pipe", "ignore"] });
  for await (const number of server.stdout.iterator({ destroyOnReturn: false })) {
    return `:${parseInt(number)}`;
  }
  throw new Error("Xvfb did not start");
}

async function command(address, body) {
  const request = body ? { method: "POST", body: JSON.stringify(body) } : {};
  const response = await fetch(address, { ...request, signal: AbortSignal.timeout(patience) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

class Browser {
  constructor(session) {
    this.session = session;
  }

  /** Sends a WebDriver command: a POST if it has a body. */
  send(path, body) {
    return command(`${this.session}/${path}`, body);
  }

  /** Runs a function in the page, and gives its awaited result. */
  run(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** The path of the first element that an XPath finds, once there is one. */
  async find(value) {
    const found = await until(value, () => this.send("element", { using: "xpath", value }));
    return `element/${Object.values(found)[0]}`;
  }
}

/** A browser with empty storage, which lasts until the test `t` ends. */
export async function startWebKit(t, settings = {}) {
  const home = mkdtempSync(join(tmpdir(), "twenty-"));
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: await startDisplay(t),
    // There is no desktop or GPU here to wait for.
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    ...settings,
  };
  start(t, webKitPaths().driver, [`--port=${port}`], { env, stdio: "ignore" });
  t.after(() => rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  const driver = `http://127.0.0.1:${port}`;
  await until("the driver", () => command(`${driver}/status`));
  const { sessionId } = await command(`${driver}/session`, { capabilities: {} });
  return new Browser(`${driver}/session/${sessionId}`);
}

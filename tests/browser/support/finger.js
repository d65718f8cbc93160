// Taps that carry their own times, so that the page sees the same pauses however busy the machine.

const contactMilliseconds = 40;

export class Finger {
  static async on(page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  constructor(devTools) {
    this.devTools = devTools;
    // Ahead of the clock, so that no tap seems to have begun while the page was busy.
    this.time = Date.now() + 600_000;
  }

  /** Taps a point, `after` milliseconds from the start of the last tap, or else long after it. */
  async tap({ x, y }, after) {
    this.time += after ?? 2000;
    const touch = (type, time, ...touchPoints) =>
      this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
    await Promise.all([
      touch("touchStart", this.time, { x, y }),
      touch("touchEnd", this.time + contactMilliseconds),
    ]);
  }
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

// What is really on the canvas. The mirror alone proves nothing about that.
import { PNG } from "pngjs";

import { expect } from "@playwright/test";

/** The pixels under an element of the mirror, less these margins in CSS pixels. */
export async function pixelsOf(locator, inset = 0, left = inset) {
  const { x, y, width, height } = await locator.boundingBox();
  const clip = {
    x: x + left,
    y: y + inset,
    width: width - left - inset,
    height: height - 2 * inset,
  };
  return PNG.sync.read(await locator.page().screenshot({ clip }));
}

/** The share of a picture's pixels for which `matches(red, green, blue)` holds. */
export function share({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(...data.subarray(at, at + 3))) count++;
  return count / (data.length / 4);
}

export const green = (r, g, b) => g > r + 60 && g > b + 15;
export const red = (r, g) => r > g + 80;

/** The share of pixels that stand out from the picture's first. */
export function inked(picture) {
  const ground = picture.data.subarray(0, 3);
  return share(picture, (...rgb) => rgb.some((value, i) => Math.abs(value - ground[i]) > 80));
}

/** Checks that Yes, No and the prompt are drawn where the mirror says that they are. */
export async function expectRoundDrawn(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  for (const [name, colour] of Object.entries({ Yes: green, No: red })) {
    await expect
      .poll(async () => share(await pixelsOf(button(name)), colour))
      .toBeGreaterThan(0.85);
    expect(inked(await pixelsOf(button(name), 12)), `${name} has a label`).toBeGreaterThan(0.004);
  }
  await expect
    .poll(async () => inked(await pixelsOf(page.getByRole("status"))))
    .toBeGreaterThan(0.01);
}

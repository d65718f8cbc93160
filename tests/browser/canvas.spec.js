// The picture itself: sharpness, languages, motion, and life without WebGL.
import { expect, chromiumOptions, test } from "./support/fixtures.js";
import { answer, button, open, prompt, uploadPets, uploadText } from "./support/game.js";
import { expectRoundDrawn, inked, pixelsOf, share } from "./support/pixels.js";

const canvasSize = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    return [canvas.width, canvas.height, Math.round(width), Math.round(height)];
  });

for (const webgl of [true, false]) {
  test(`it is sharp at any pixel ratio, ${webgl ? "with" : "without"} WebGL`, async ({
    server,
    startBrowser,
  }) => {
    const viewport = { width: 600, height: 500 };
    const context = await startBrowser({
      ...chromiumOptions({ webgl }),
      viewport,
      deviceScaleFactor: 1.5,
    });
    const page = await context.newPage();
    await open(page, server);
    expect(await page.evaluate(() => !!document.createElement("canvas").getContext("webgl"))).toBe(
      webgl,
    );
    await uploadPets(page);
    await answer(page, "Yes");
    await expectRoundDrawn(page);
    expect(await canvasSize(page)).toEqual([900, 750, 600, 500]);
    // Most of the ink of stretched text would be grey.
    const firmShare = async () => {
      const words = await pixelsOf(prompt(page));
      return share(words, (red) => red < 50) / inked(words);
    };
    await expect.poll(firmShare).toBeGreaterThan(0.7);

    await page.setViewportSize({ width: 400, height: 600 });
    await expect.poll(() => canvasSize(page)).toEqual([600, 900, 400, 600]);
    await expectRoundDrawn(page);
  });
}

test("it follows the browser's zoom", async ({ page, server, context }) => {
  await open(page, server);
  const devTools = await context.newCDPSession(page);
  const zoomed = { width: 640, height: 360, deviceScaleFactor: 2, mobile: false };
  await devTools.send("Emulation.setDeviceMetricsOverride", zoomed);
  await expect.poll(() => canvasSize(page)).toEqual([1280, 720, 640, 360]);
  await expect(button(page, "Yes")).toBeInViewport({ ratio: 1 });
});

test("after WebGL is lost it comes back on the same question", async ({ page, server }) => {
  await open(page, server);
  await uploadPets(page);
  await answer(page, "Yes");
  for (let loss = 0; loss < 2; loss++) {
    await page.locator("canvas").evaluate(async (canvas) => {
      const lost = new Promise((done) => canvas.addEventListener("webglcontextlost", done));
      canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
      await lost;
    });
    await expectRoundDrawn(page);
    await expect(prompt(page)).toHaveText("Can it fly?");
  }
});

test("it follows the system from light to dark", async ({ page, server }) => {
  const darkShare = async () => share(await pixelsOf(page.getByRole("main")), (red) => red < 70);
  await open(page, server);
  await expectRoundDrawn(page);
  expect(await darkShare()).toBeLessThan(0.2);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(darkShare).toBeGreaterThan(0.7);
});

test("every script has its own letters, and Arabic is joined", async ({ page, server }) => {
  const texts = ["é", "è", "ж", "щ", "猫", "犬", "ع", "غ", "ععع", "ع\u200cع\u200cع", "🦜", "🍓"];
  await open(page, server);
  await uploadText(page, `${texts.map((text) => `Q:${text}\nA:x\n`).join("")}A:y\n`);
  await expect(prompt(page)).toHaveText(texts[0]);
  const pictures = new Set();
  let picture;
  for (const text of texts) {
    await expect(prompt(page)).toHaveText(text);
    picture = await pixelsOf(prompt(page));
    expect(inked(picture), text).toBeGreaterThan(0.002);
    // Missing letters would all be drawn as the same box.
    pictures.add(picture.data.toString("base64"));
    await button(page, "No").click();
  }
  expect(pictures.size).toBe(texts.length);
  expect(
    share(picture, (r, g) => r > g + 100),
    "the strawberry is red",
  ).toBeGreaterThan(0.002);
});

test.describe("frames", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });
  test.beforeEach(async ({ page, server }) => {
    await page.addInitScript(() => {
      const request = window.requestAnimationFrame;
      window.framesAsked = 0;
      // A frame asked for by another frame is motion; any other follows an event.
      window.framesOfMotion = 0;
      window.requestAnimationFrame = (draw) => {
        window.framesAsked++;
        return request(() => {
          const before = window.framesAsked;
          draw();
          window.framesOfMotion += window.framesAsked - before;
        });
      };
      window.framesAskedDuring = async (count) => {
        const before = window.framesAsked;
        for (let frame = 0; frame < count; frame++) await new Promise(request);
        return window.framesAsked - before;
      };
    });
    await open(page, server);
    await uploadPets(page);
  });

  const comeToRest = (page) => expect.poll(() => page.evaluate("framesAskedDuring(60)")).toBe(0);

  test("an idle page asks for none, even with a field in focus", async ({ page }) => {
    await answer(page, "Yes", "No", "No");
    await comeToRest(page);
    expect(await page.evaluate("framesAskedDuring(90)")).toBe(0);
  });

  test("a win is celebrated, unless motion is reduced", async ({ page }) => {
    await answer(page, "Yes", "No");
    const framesOfWin = async () => {
      await comeToRest(page);
      await page.evaluate("framesOfMotion = 0");
      await answer(page, "Yes");
      await comeToRest(page);
      return page.evaluate("framesOfMotion");
    };
    expect(await framesOfWin()).toBeGreaterThan(0);
    await answer(page, "Undo");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await framesOfWin()).toBe(0);
  });
});

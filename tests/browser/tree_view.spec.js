// Looking at a tree: the picture, the outline, search and the files that it can be saved as.
import { expect, sharedFile, test } from "./support/fixtures.js";
import { answer, button, open, prompt, tab, teach, uploadFile } from "./support/game.js";
import {
  colourAt,
  dialog,
  explore,
  exported,
  inView,
  item,
  nodesOf,
  outline,
  pane,
  picture,
  selection,
} from "./support/tree.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const root = "Is it an animal?";
const selectedColour = "#6c4df6";
const markColour = "#ffc53d";

/** Waits until the canvas has `colour` at a distance from a node's middle. */
function expectPainted(page, { x, y, zoom }, across, colour) {
  return expect.poll(() => colourAt(page, x + across * zoom, y)).toBe(colour);
}

test("a small tree opens whole, and the mouse pans, zooms and folds it", async ({
  page,
  server,
}) => {
  await explore(page, server);
  const start = await inView(page);
  expect(Object.keys(start)).toHaveLength(7);
  expect(start[root].zoom).toBeGreaterThan(0.95);
  expect(start.parrot.x).toBeLessThan(start.mouse.x);

  await page.mouse.click(start.mouse.x, start.mouse.y);
  await expect(item(page, "mouse")).toHaveAttribute("aria-selected", "true");
  const before = await inView(page);
  await expectPainted(page, before.mouse, -55, selectedColour);

  await page.mouse.move(before[root].x, before[root].y);
  await page.mouse.down();
  await page.mouse.move(before[root].x + 80, before[root].y + 40, { steps: 3 });
  await page.mouse.up();
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await inView(page))[root].zoom).toBeLessThan(before[root].zoom);
  const moved = await inView(page);
  expect(Math.abs(moved[root].x - before[root].x - 80)).toBeLessThan(3);
  expect(Math.abs(moved[root].y - before[root].y - 40)).toBeLessThan(3);
  await expectPainted(page, moved.mouse, -55, selectedColour);

  const fork = moved["Can it fly?"];
  await page.mouse.click(fork.x, fork.y + 40 * fork.zoom);
  await expect(item(page, "Can it fly?")).toHaveAttribute("aria-expanded", "false");
  expect(await inView(page)).not.toHaveProperty("parrot");
});

test("the keyboard alone works the picture and the outline", async ({ page, server }) => {
  await explore(page, server);
  const start = (await inView(page))[root];
  await picture(page).press("ArrowRight");
  expect((await inView(page))[root].x).toBeLessThan(start.x - 50);
  await picture(page).press("-");
  expect((await inView(page))[root].zoom).toBeLessThan(start.zoom * 0.8);
  await picture(page).press("0");
  expect((await inView(page))[root]).toEqual(start);
  await picture(page).press("Enter");
  await picture(page).press("Enter");
  await expect(page.getByRole("treeitem")).toHaveCount(1);

  await item(page, root).press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(selection(page)).toContainText("parrot");
  await page.keyboard.press("ArrowLeft");
  await expect(item(page, "Can it fly?")).toBeFocused();
});

test("the round's path and the newest lesson are marked", async ({ page, server }) => {
  await explore(page, server);
  await tab(page, "Play").click();
  await answer(page, "Yes", "No", "No");
  await teach(page, "cat", "Does it purr?");
  await answer(page, "Play again", "No");
  await tab(page, "Tree").click();
  expect((await outline(page)).filter((name) => name.endsWith(")"))).toEqual([
    "Is it an animal? (this round)",
    "yes: cat (newest lesson)",
    "no: Does it have wheels? (this round)",
  ]);
  const nodes = await inView(page);
  await expectPainted(page, nodes.cat, -70.5, markColour);
  await button(page, "This round").click();
  await expect(selection(page)).toContainText("Does it have wheels?");
});

test("search ignores case and accents, and a hit shows its path", async ({ page, server }) => {
  await explore(page, server, "Q:Is it sweet?\nQ:Is it hot?\nA:tea\nA:Crème brûlée\nA:ЁЖ\n");
  await page.getByRole("searchbox").fill("ёж");
  await expect(page.getByRole("option")).toHaveAccessibleName("ЁЖ: no");
  await page.getByRole("searchbox").fill("zebra");
  await expect(page.getByText("Nothing found")).toBeAttached();

  await page.getByRole("searchbox").fill("CREME BRULEE");
  await page.getByRole("option", { name: "Crème brûlée: yes, no" }).click();
  await button(page, "Path").click();
  await expect(button(dialog(page), "Is it sweet? yes")).toBeVisible();
  await button(dialog(page), "Is it hot? no").click();
  await expect(selection(page)).toContainText("Is it hot?");
});

test("SVG and DOT keep a player's text as text", async ({ page, server }) => {
  const texts = ['Is it <script>"x"</script> &amp;?', "ёж ##1 %s <b>", "]]> \\N"];
  await explore(page, server, `Q:${texts[0]}\nA:${texts[1]}\nA:${texts[2]}\n`);
  await item(page, "script").press("ArrowLeft");
  const whole = await nodesOf(page, await exported(page, "Whole tree as SVG"));
  expect(Object.keys(whole)).toEqual(texts);
  const unfolded = await nodesOf(page, await exported(page, "Unfolded part as SVG"));
  expect(Object.keys(unfolded)).toEqual([texts[0]]);
  expect(await exported(page, "Graphviz DOT")).toContain('[label="]]> \\\\N", style');
});

test("animals.txt opens readable, and unfolds whole", async ({ page, server }) => {
  const file = sharedFile("animals.txt");
  await open(page, server);
  await uploadFile(page, file);
  await expect(prompt(page)).toContainText("Can it fly?");
  await tab(page, "Tree").click();
  const nodes = await inView(page);
  expect(Object.keys(nodes).length).toBeGreaterThanOrEqual(7);
  expect(nodes["Can it fly?"].zoom).toBeGreaterThan(0.79);

  await button(page, "View and export").click();
  await button(page, "Unfold all").click();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(40);
  const svg = await exported(page, "Unfolded part as SVG");
  expect(svg.match(/<g class="(question|answer)">/g)).toHaveLength(19_883);
});

test("the foot of a chain 100,000 deep is found and drawn", async ({ page, server }) => {
  const links = Array.from({ length: 100_000 }, (_, i) => `Q:Is it ${i}?\nA:thing ${i}\n`);
  await explore(page, server, `${links.join("")}A:last\n`);
  await page.getByRole("searchbox").fill("last");
  await page.getByRole("option", { name: "last: 99,940 earlier, no, no" }).click();
  const nodes = await inView(page);
  expect(nodes).toHaveProperty(["Is it 99999?"]);
  await expectPainted(page, nodes.last, -55, selectedColour);

  await page.getByRole("searchbox").fill("");
  await expect(item(page, "last")).toBeInViewport();
  await expect(item(page, "last")).toHaveAttribute("aria-level", "100001");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the outline comes first, and fingers drag, pinch and tap the picture", async ({
    page,
    server,
  }) => {
    await explore(page, server);
    await expect(item(page, "parrot")).toBeVisible();
    await pane(page, "Picture").tap();
    const start = (await inView(page))[root];

    const touch = await page.context().newCDPSession(page);
    const swipe = async (...moments) => {
      for (const [index, xs] of moments.entries()) {
        const touchPoints = xs.map((x, id) => ({ x, y: 480, id }));
        const type = index === 0 ? "touchStart" : "touchMove";
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe([200], [180], [160]);
    expect(Math.abs((await inView(page))[root].x - start.x + 40)).toBeLessThan(3);
    await swipe([60, 260], [80, 240], [100, 220]);
    const pinched = (await inView(page))["Can it fly?"];
    expect(pinched.zoom / start.zoom).toBeCloseTo(0.6, 1);

    await page.touchscreen.tap(pinched.x, pinched.y);
    await expect(selection(page)).toContainText("Can it fly?");
  });
});

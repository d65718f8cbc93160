// What a player does on the Tree tab.
import { expect } from "@playwright/test";

import { button, download, open, pets, prompt, tab, uploadText } from "./game.js";

export const item = (page, text) => page.getByRole("treeitem", { name: text });
export const picture = (page) => page.getByRole("application", { name: "Picture of the tree" });
export const dialog = (page) => page.getByRole("dialog");
export const selection = (page) => page.getByRole("group", { name: "Selected" });
export const pane = (page, name) => page.getByRole("radio", { name, exact: true });

/** The names of the outline's rows. */
export function outline(page) {
  return page.getByRole("treeitem").allTextContents();
}

/** Uploads a Q:/A: file and turns to the Tree tab. */
export async function explore(page, server, text = pets) {
  await open(page, server);
  await uploadText(page, text);
  await expect(prompt(page)).toContainText(text.slice(2, text.indexOf("\n")));
  await tab(page, "Tree").click();
  await expect(page.getByRole("searchbox")).toBeVisible();
}

/** Selects a row of the outline and presses one of the selection's buttons. */
export async function useTool(page, text, tool) {
  if ((await item(page, text).getAttribute("aria-selected")) !== "true") {
    await item(page, text).click();
  }
  await button(selection(page), tool).click();
}

export async function exported(page, name) {
  await button(page, "View and export").click();
  return download(page, name);
}

/** Each node of an SVG file by its text, with its box. Fails on a file that is not well formed. */
export async function nodesOf(page, svg) {
  const nodes = await page.evaluate(
    (text) => {
      const file = new DOMParser().parseFromString(text, "image/svg+xml");
      if (file.querySelector("parsererror, script")) return null;
      const pageWidth = Number(file.documentElement.getAttribute("width"));
      return [...file.querySelectorAll("g > title")].map((title) => {
        const at = (name) => Number(title.nextElementSibling.getAttribute(name));
        return [title.textContent, { x: at("x"), y: at("y"), width: at("width"), pageWidth }];
      });
    },
    svg.replace(/<style>[^<]*<\/style>/, ""),
  ); // The page's policy forbids even parsing a style.
  expect(nodes).not.toBeNull();
  return Object.fromEntries(nodes);
}

/** Where on the screen the picture shows each node's middle, and at what zoom. */
export async function inView(page) {
  const nodes = await nodesOf(page, await exported(page, "Part in view as SVG"));
  const window = await picture(page).boundingBox();
  const places = Object.entries(nodes).map(([text, { x, y, width, pageWidth }]) => {
    const zoom = window.width / pageWidth;
    return [text, { x: window.x + (x + width / 2) * zoom, y: window.y + (y + 30) * zoom, zoom }];
  });
  return Object.fromEntries(places);
}

/** The colour on the screen at a point, as "#rrggbb". */
export async function colourAt(page, x, y) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const channels = [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
    },
    [...shot],
  );
}

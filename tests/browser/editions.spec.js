// A player who has an earlier edition of the starter deck.
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { test } from "./support/fixtures.js";
import { download, keptOffline, open, ready } from "./support/game.js";
import { leaveGame, records, titles } from "./support/storage.js";

const head = `twenty-head 1
title Anything
origin anything
lineage first
holds tree
format deck
size 1555
changed 1700000000000
base 0
revision 1
end
`;

const lesson = `twenty-edit 1
graft answer /
P:a fan
Q:Does it make mist?
on yes
tree 1
A:a swamp cooler
end
`;

for (const edition of [1, 2]) {
  test(`edition ${edition} becomes the newest, and keeps its lesson`, async ({ page, server }) => {
    await leaveGame(page, server);
    await records(page, {
      "head/anything-1": head,
      "deck/anything-1/snapshot": readFileSync(`decks/editions/anything-${edition}.deck`, "utf8"),
      "deck/anything-1/edit/000000000001": lesson,
    });
    await open(page, server);
    await expect(page.getByText("and still all that you taught me")).toBeVisible();
    await page.reload();
    await ready(page);
    const tree = await download(page);
    // Nobody gave its answers to the new edition's questions, so it is asked for by name.
    expect(tree).toContain("Q:Is it a swamp cooler?\nA:a swamp cooler\n");
    expect(tree).toContain("A:Adele\n");
    expect(await titles(page)).toEqual(["Anything"]);
  });
}

test("a new player fetches no earlier edition", async ({ page, context, server }) => {
  const fetched = [];
  context.on("request", (request) => fetched.push(request.url()));
  await open(page, server);
  await keptOffline(page);
  expect(fetched.filter((address) => address.includes("anything.deck"))).not.toEqual([]);
  expect(fetched.filter((address) => address.includes("editions"))).toEqual([]);
  expect(readFileSync("build/site/service-worker.js", "utf8")).not.toContain("editions");
});

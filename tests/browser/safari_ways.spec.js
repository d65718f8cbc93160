// Safari's ways that its engine on Linux can't be made to show, so Chromium acts them out.
import { chromiumOptions, expect, test } from "./support/fixtures.js";
import { button, open, ready, saved, uploadPets } from "./support/game.js";
import { showDecks, teachPet } from "./support/storage.js";

test.use({ launchOptions: chromiumOptions({ webgl: false }) });

test("a full disk that only the failed request reports is still full", async ({ page, server }) => {
  // By this the page knows Chromium, where it commits some transactions early.
  await page.addInitScript(() => delete Navigator.prototype.userAgentData);
  await open(page, server);
  await uploadPets(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    const failing = new WeakSet();
    IDBObjectStore.prototype.put = function (...given) {
      const request = put.apply(this, given);
      if (failing.has(this.transaction)) return request;
      failing.add(this.transaction);
      queueMicrotask(() => this.transaction.abort());
      const value = new DOMException("No room", "QuotaExceededError");
      return Object.defineProperty(request, "error", { value });
    };
  });
  await teachPet(page, "cat");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate("void makeRoom()");
  await saved(page);
});

test("in Safari, the Decks tab says to back up before installing", async ({ page, server }) => {
  await page.addInitScript(() => (navigator.standalone = false));
  await open(page, server);
  await showDecks(page);
  await expect(page.getByText("back up, install, then restore")).toBeAttached();
  await expect(button(page, "Restore a backup")).toHaveCount(0);
});

test("on the Home Screen, the first start offers to restore a backup", async ({ page, server }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await open(page, server);
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Restore a backup").click();
  await chooser;
  await page.reload();
  await ready(page);
  await expect(button(page, "Restore a backup")).toHaveCount(0);
});

test("Share copies its link where only a press itself may write", async ({ page, server }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    document.execCommand = () => false;
    for (const name of ["write", "writeText"]) {
      const write = Clipboard.prototype[name];
      Clipboard.prototype[name] = function (content) {
        if (window.event?.type === "click") return write.call(this, content);
        return Promise.reject(new DOMException("No gesture", "NotAllowedError"));
      };
    }
  });
  await open(page, server);
  await uploadPets(page);
  await showDecks(page);
  await button(page, "Share pets").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

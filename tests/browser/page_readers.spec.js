// The page has a libxml2 and a C library of its own. It must read as the console does.
import { spawnSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { expect, root, test } from "./support/fixtures.js";
import * as game from "./support/game.js";

const animals = (doctype, question, thing) => `${doctype}
<animals><question text="${question}">
  <yes><animal>${thing}</animal></yes><no><animal>ant</animal></no>
</question></animals>`;
const declaring = (declarations) => `<!DOCTYPE animals [${declarations}]>`;
const json = (number) =>
  `{"question": "Is it whole?", "yes": "one", "no": "half", "weight": ${number}}`;

const readable = {
  "references.xml": animals("", "Salt &amp; &#112;epper?", "&lt;b&gt;&#x61;t"),
  "outside.xml": animals('<!DOCTYPE animals SYSTEM "../a b.dtd">', "Outside?", "cow"),
  "inside.xml": animals(declaring("<!ELEMENT animals ANY>"), "Inside?", "cow"),
  "spaces.xml": `<q xmlns="urn:quiz" xml:lang="?" text="Named?"><yes>cow</yes><no>ant</no></q>`,
  "fraction.json": json("-1.5E-3"),
  "long.json": json("123456789012345678901234567890"),
};

const refused = {
  "entity.xml": animals(declaring('<!ENTITY pet "cow">'), "&pet;?", "&pet;"),
  "file.xml": animals(declaring('<!ENTITY pet SYSTEM "pet.txt">'), "Big?", "&pet;"),
  "parameter.xml": animals(declaring('<!ENTITY % more SYSTEM "more.dtd"> %more;'), "Big?", "cow"),
  "picture.xml": animals(declaring('<!ENTITY p SYSTEM "p.gif" NDATA gif>'), "Big?", "&p;"),
  "unknown.xml": animals("", "Big?", "&nbsp;"),
  "overflow.json": json("1e999"),
};

async function convertInConsole(folder, name, text) {
  await writeFile(join(folder, name), text);
  const options = { cwd: folder, encoding: "utf8" };
  return spawnSync(join(root, "build/native/twenty"), ["convert", name, `${name}.txt`], options);
}

test("XML and JSON give the console's trees", async ({ page, server, scratch }) => {
  await game.open(page, server);
  for (const [name, text] of Object.entries(readable)) {
    expect((await convertInConsole(scratch, name, text)).status, name).toBe(0);
    const tree = await readFile(join(scratch, `${name}.txt`), "utf8");
    await game.uploadText(page, text, name);
    await expect(game.button(page, `${name.split(".")[0]}: change game`)).toBeVisible();
    expect(await game.download(page), name).toBe(tree);
  }
});

test("XML and JSON are refused for the console's reasons", async ({ page, server, scratch }) => {
  await game.open(page, server);
  for (const [name, text] of Object.entries(refused)) {
    const { stderr } = await convertInConsole(scratch, name, text);
    const [, line, cause] = /:(\d+): (.+)/.exec(stderr);
    await game.uploadText(page, text, name);
    await expect(page.getByRole("alert")).toContainText(`${name}, line ${line}: ${cause}`);
  }
});

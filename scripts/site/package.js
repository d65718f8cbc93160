// Usage: node scripts/site/package.js page|page_quick
// Makes build/package/. Run it through scripts/package, which makes what it needs.
import { zipSync } from "fflate";

import { makeOneFile } from "./one_file.js";
import { readFolder, readParts, writeFolder } from "./parts.js";

// itch.io wants index.html at the top of the zip.
const zip = zipSync(Object.fromEntries(readFolder("build/site")), { level: 9 });
const packages = new Map([
  ["twenty-questions.zip", Buffer.from(zip)],
  ["twenty-questions.html", Buffer.from(await makeOneFile(readParts(process.argv[2])))],
]);
writeFolder("build/package", packages);
for (const [name, content] of packages) {
  console.log(`build/package/${name} (${Math.round(content.length / 1000)} KB)`);
}

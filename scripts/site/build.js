// Usage: node scripts/site/build.js page|page_quick
// Assembles build/site/. Run it through scripts/build, which makes what it needs.
import { rmSync } from "node:fs";

import { makeHostedSite } from "./hosted.js";
import { readParts, writeFolder } from "./parts.js";

const files = await makeHostedSite(readParts(process.argv[2]));
rmSync("build/site", { recursive: true, force: true });
writeFolder("build/site", files);

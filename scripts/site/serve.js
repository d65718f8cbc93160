// Usage: node scripts/site/serve.js [PORT]
// Serves build/site/ on loopback until it is interrupted.
import { StaticServer } from "./server.js";

// Browsers keep decks by port, so the same one is used whenever it is free.
const usualPort = 8020;
const chosen = process.argv[2];
const server = new StaticServer().mount("/", "build/site");
try {
  await server.start(Number(chosen ?? usualPort));
} catch (error) {
  const cause = error instanceof Error ? error.message : error;
  console.error(`Cannot use port ${chosen ?? usualPort}: ${cause}`);
  if (chosen) process.exit(1);
  console.error("Taking another. Decks are kept by port, so earlier ones will not show there.");
  await server.start(0);
}
console.log(`Twenty Questions is at ${server.address()}`);
console.log("Press Ctrl-C to stop.");

// Prints the checksums of the built guests' page as sha256sum does. Given the address of a copy, checks that copy.
/* global console, fetch, process, URL */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const BUILT = "target/classes/static/guest";
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

async function servedChecksum(page, file) {
  const response = await fetch(new URL(file === "index.html" ? "" : file, page.replace(/\/?$/, "/")));
  return response.ok ? sha256(new Uint8Array(await response.arrayBuffer())) : undefined;
}

if (!existsSync(BUILT)) {
  console.error("The page has not been built. Run ./blindstrand --help once, which builds it.");
  process.exit(2);
}
const page = process.argv[2];
const files = readdirSync(BUILT, { recursive: true }).filter((file) => statSync(join(BUILT, file)).isFile());
for (const file of files.sort()) {
  const checksum = sha256(readFileSync(join(BUILT, file)));
  if (!page) {
    console.log(`${checksum}  ${file}`);
    continue;
  }
  const same = checksum === (await servedChecksum(page, file));
  console.log(`${file}: ${same ? "OK" : "DIFFERS"}`);
  if (!same) process.exitCode = 1;
}

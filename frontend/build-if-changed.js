// Maven runs this on every build, so it installs and bundles only when their inputs have changed.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function runIfChanged(command, { inputs, output, stamp }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  execSync(command, { stdio: "inherit" });
  writeFileSync(stamp, digest);
}

runIfChanged("npm ci --include=dev", {
  inputs: ["package-lock.json"],
  output: "node_modules",
  stamp: "node_modules/.installed",
});
runIfChanged("npm run build", {
  inputs: [
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "index.html",
    "src",
    "target/client",
    "../api-spec/metrics.json",
  ],
  output: "target/classes/static/guest/index.html",
  stamp: "target/bundled",
});

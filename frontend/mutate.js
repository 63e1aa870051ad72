// Breaks each secret and each check of the guests' protocol in turn, and fails unless a test notices. Run `.ci/mutate page`.
/* global console, process */
import { readFileSync } from "node:fs";
import { startVitest } from "vitest/node";
import { MUTANTS } from "./mutants.js";

const FOLDER = "src/guest/protocol";

function fail(message) {
  console.error(`mutate: ${message}`);
  process.exit(2);
}

/** The change is made as the file is loaded, so the file itself stays as it is. */
function pluginFor([file, name, sound, broken]) {
  const parts = readFileSync(`${FOLDER}/${file}`, "utf8").split(sound);
  if (parts.length !== 2)
    fail(`"${name}" no longer applies: its code is in ${file} ${parts.length - 1} times`);
  return {
    name: "mutant",
    enforce: "pre",
    load: (id) => (id.endsWith(`${FOLDER}/${file}`) ? parts.join(broken) : undefined),
  };
}

/** The name of the first test that fails, if any. */
async function firstFailure(plugins) {
  const options = { run: true, bail: 1, fileParallelism: false, isolate: false, reporters: [{}] };
  const vitest = await startVitest("test", [FOLDER], options, { plugins });
  await vitest.close();
  const modules = vitest.state.getTestModules();
  if (modules.length === 0) fail(`there is no test in ${FOLDER}`);
  const [error] = modules.flatMap((module) => module.errors());
  if (error) fail(`the tests do not load: ${error.message}`);
  return modules.flatMap((module) => [...module.children.allTests("failed")])[0]?.name;
}

const nameOf = ([file, name]) => `${file}: ${name}`;
const picked = MUTANTS.filter((mutant) => new RegExp(process.argv[2] ?? "").test(nameOf(mutant)));
if (picked.length === 0) fail(`no mutant's name matches ${process.argv[2]}`);
const plugins = picked.map(pluginFor);

const failsAnyway = await firstFailure([]);
if (failsAnyway) fail(`without any mutant, "${failsAnyway}" fails`);

let survivors = 0;
for (const [index, mutant] of picked.entries()) {
  const killer = await firstFailure([plugins[index]]);
  console.log(
    killer ? `killed    ${nameOf(mutant)}\n            by ${killer}` : `SURVIVED  ${nameOf(mutant)}`,
  );
  if (!killer) survivors++;
}
console.log(`${picked.length} mutants: ${picked.length - survivors} killed, ${survivors} survived`);
process.exit(survivors === 0 ? 0 : 1);

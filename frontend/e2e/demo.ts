import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BACKEND = join(import.meta.dirname, "../../backend");
export const JAR = join(BACKEND, "target/blindstrand.jar");
export const jdkTool = (name: string) =>
  process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", name) : name;
/** On a busy machine, three nodes take minutes to start. A demo that fails is noticed at once anyway. */
const START_TIMEOUT_MS = 420_000;
/** A node that is still starting is slow to stop, and the logs are kept only after that. */
export const DEMO_TIMEOUT_MS = START_TIMEOUT_MS + 120_000;
/** As in the back end's tests: the nodes live too briefly to gain from optimising the frameworks. */
const JAVA_TOOL_OPTIONS = `"-XX:VMOptionsFile=${BACKEND}/test-jvm.options" "-XX:CompilerDirectivesFile=${BACKEND}/test-jit.json"`;
const PORT_ATTEMPTS = 3;
const LOG_LINES_SHOWN = 40;

/**
 * A node binds its port only after its database has started. Systems give outgoing connections ports from 32768 up,
 * so none of them can take one of these meanwhile.
 */
const drawPort = () => randomInt(20_000, 30_000);

export interface DemoLab {
  name: string;
  url: string;
  signInUrl: string;
  token: string;
}

export interface Demo {
  labs: [DemoLab, DemoLab];
  helper: Omit<DemoLab, "signInUrl">;
  folder: string;
}

async function readDemo(folder: string): Promise<Demo | null> {
  try {
    return { ...(JSON.parse(await readFile(join(folder, "demo.json"), "utf8")) as Demo), folder };
  } catch {
    return null;
  }
}

function launch(folder: string) {
  const child = spawn(
    jdkTool("java"),
    ["-jar", JAR, "demo", "--data-dir", folder, "--port", String(drawPort())],
    {
      env: { ...process.env, JAVA_TOOL_OPTIONS },
    },
  );
  // Playwright abandons a fixture that times out or is interrupted, which would leave the nodes running.
  process.once("exit", () => child.kill());
  let output = "";
  let isRunning = true;
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += String(chunk)));
  const closed = once(child, "close")
    .catch((error: unknown) => (output += String(error)))
    .finally(() => (isRunning = false));

  return {
    /** Resolves to null if the demo ends first, or does not start in time. */
    async ready() {
      const deadline = Date.now() + START_TIMEOUT_MS;
      while (isRunning && Date.now() < deadline) {
        const demo = await readDemo(folder);
        if (demo) return demo;
        await sleep(200);
      }
      return null;
    },
    /** Resolves to all that the demo printed. */
    async stop() {
      child.kill();
      await closed;
      return output;
    },
  };
}

const nodeLogsIn = async (folder: string) => (await readdir(folder)).filter((name) => name.endsWith(".log"));

/** Copies the logs out of the temporary folder, and returns the end of each. */
async function keepLogs(folder: string, output: string, destination: string): Promise<string> {
  const logs = new Map([["demo.log", output]]);
  for (const name of await nodeLogsIn(folder)) logs.set(name, await readFile(join(folder, name), "utf8"));
  await mkdir(destination, { recursive: true });
  for (const [name, text] of logs) await writeFile(join(destination, name), text);
  return [...logs]
    .map(
      ([name, text]) => `${join(destination, name)}:\n${text.split("\n").slice(-LOG_LINES_SHOWN).join("\n")}`,
    )
    .join("\n");
}

/** Runs the built jar's `demo` in a temporary folder for as long as `use` takes. Its logs stay in `logFolder`. */
export async function withDemo(logFolder: string, use: (demo: Demo) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), "blindstrand-e2e-"));
  let launched = launch(folder);
  let demo = await launched.ready();
  // The demo checks its ports before it starts any node, so an end without a node's log means that one was taken.
  for (
    let attempt = 1;
    attempt < PORT_ATTEMPTS && !demo && (await nodeLogsIn(folder)).length === 0;
    attempt++
  ) {
    await launched.stop();
    launched = launch(folder);
    demo = await launched.ready();
  }
  let logs: string;
  try {
    if (demo) await use(demo);
  } finally {
    logs = await keepLogs(folder, await launched.stop(), logFolder);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  if (!demo) throw new Error(`The demo did not start.\n${logs}`);
}

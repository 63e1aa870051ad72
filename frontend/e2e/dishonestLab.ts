import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { JAR, jdkTool } from "./demo";

const SOURCES = join(import.meta.dirname, "../../backend/node/src/test/java");
const MAIN = "org.blindstrand.node.DishonestProposer";

export const run = promisify(execFile);

/**
 * Runs the node's tests' dishonest proposer for as long as `use` takes. It speaks over the real link, and garbles
 * another function than the agreed one. It is compiled here, since the build that makes the jar may compile no tests.
 */
export async function withDishonestLab(use: (invitation: string) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), "blindstrand-cheat-"));
  const classPath = [folder, join(folder, "lib", "*")].join(delimiter);
  const source = join(SOURCES, `${MAIN.replaceAll(".", "/")}.java`);
  try {
    await run(jdkTool("java"), ["-Djarmode=tools", "-jar", JAR, "extract", "--destination", folder]);
    await run(jdkTool("javac"), [
      "-proc:none",
      "-cp",
      classPath,
      "-sourcepath",
      SOURCES,
      "-d",
      folder,
      source,
    ]);
    // It ends when its input does, so it cannot outlive the tests.
    const cheat = spawn(jdkTool("java"), ["-cp", classPath, MAIN], { stdio: ["pipe", "pipe", "inherit"] });
    const closed = once(cheat, "close");
    try {
      const invitation = await new Promise<string>((resolve, reject) => {
        createInterface(cheat.stdout).on("line", (line) => {
          if (line.startsWith("blindstrand1_")) resolve(line);
        });
        cheat.once("close", () => reject(new Error("The dishonest lab ended before it made an invitation.")));
      });
      await use(invitation);
    } finally {
      cheat.kill();
      await closed;
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

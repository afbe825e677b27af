// The built `frontdesk` command, as a process of its own.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { askServer } from "@/server/cli/ask-server";
import type { CommandName } from "@/server/cli/commands";
import { createInstallation } from "./installation";

// A test's process is too short-lived to repay optimising much of PGlite. A benchmark's is left alone.
const isTest = !!(process.env.VITEST ?? process.env.TEST_WORKER_INDEX);
const COMMAND = [
  ...(isTest ? ["--wasm-tiering-budget=200000000"] : []),
  resolve("dist/server/frontdesk.js"),
];

export type Product = Awaited<ReturnType<typeof installProduct>>;

export async function installProduct(settings?: Record<string, string>) {
  const { url, dataDir, env, remove } = await createInstallation(settings);
  // Away from the developer's own settings and .env.
  const { PATH, HOME, XDG_CACHE_HOME, MODEL_DIR, NODE_EXTRA_CA_CERTS } = process.env;
  const options = {
    cwd: dataDir,
    env: { PATH, HOME, XDG_CACHE_HOME, MODEL_DIR, NODE_EXTRA_CA_CERTS, ...env },
  };
  let server: ChildProcess | undefined;
  let output = "";

  const run = async (...args: string[]) =>
    (await promisify(execFile)(process.execPath, [...COMMAND, ...args], options)).stdout.trim();

  /** What the command would do, without the second that its process takes to start. */
  async function ask(command: CommandName, ...args: string[]) {
    const answer = await askServer(dataDir, command, args);
    if (answer === null) throw new Error(`The server does not answer: ${output}`);
    return answer;
  }

  function start() {
    const child = (server = spawn(process.execPath, [...COMMAND, "serve"], options));
    output = "";
    return new Promise<void>((ready, fail) => {
      child.stderr.on("data", (text) => (output += text));
      child.stdout.on("data", (text) => (output += text).includes("is running") && ready());
      child.once("exit", () => fail(new Error(`The server exited: ${output}`)));
    });
  }

  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    if (server?.exitCode !== null || server.signalCode) return server?.exitCode;
    server.kill(signal);
    return (await once(server, "exit"))[0];
  }

  return {
    url,
    dataDir,
    env,
    run,
    ask,
    pid: () => server?.pid,
    start,
    stop,
    /** All that the running server has printed. */
    output: () => output,
    async remove() {
      await stop("SIGKILL");
      await remove();
    },
  };
}

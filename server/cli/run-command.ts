import { setTimeout as sleep } from "node:timers/promises";
import { features } from "@/server/features";
import type { Config } from "@/server/platform/config/config";
import { SetupError } from "@/server/platform/config/settings";
import { lockFolder } from "@/server/platform/folder-lock";
import { openPlatform } from "@/server/platform/open-platform";
import { askServer } from "./ask-server";
import { type CommandName, commands } from "./commands";

const PATIENCE_MS = 60_000;

async function runHere(config: Config, name: CommandName, args: string[]) {
  const { platform, close } = await openPlatform(config, features);
  return commands[name](platform, args).finally(close);
}

/** Runs a command in this process if the folder is free, and in the running server if not. */
export async function runCommand(config: Config, name: CommandName, args: string[]) {
  // The lock's holder may be another command, or a server that is still starting.
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(200)) {
    const lock = lockFolder(config.DATA_DIR);
    if (lock) return runHere(config, name, args).finally(() => lock.release());

    const output = await askServer(config.DATA_DIR, name, args);
    if (output !== null) return output;
  }
  throw new SetupError(`Another process is using ${config.DATA_DIR} and does not answer.`);
}

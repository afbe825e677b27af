import { issueOperatorLink } from "@/server/features/accounts/sign-in-links";
import type { Config } from "@/server/platform/config/config";
import { SetupError } from "@/server/platform/config/settings";
import { lockFolder } from "@/server/platform/folder-lock";
import { packagePaths } from "@/server/platform/paths";
import type { Platform } from "@/server/platform/platform";
import { startServer } from "@/server/start-server";
import { forgetControlPort, openControlPort } from "./control-port";

const SHUTDOWN_GRACE_MS = 15_000;

async function greeting({ config, transact }: Platform) {
  const link = await transact(issueOperatorLink);
  return [
    "",
    "AI FrontDesk is running.",
    "",
    `  Address     ${config.PUBLIC_URL}`,
    `  Sign in     ${link ?? `${config.PUBLIC_URL}/admin`}`,
    `  Extension   ${packagePaths.extension}`,
    "              (in chrome://extensions, turn on Developer mode and choose Load unpacked)",
    `  Data        ${config.DATA_DIR}`,
    "",
  ].join("\n");
}

const stopSignal = () =>
  new Promise((resolve) => {
    process.once("SIGINT", resolve);
    process.once("SIGTERM", resolve);
  });

export async function serve(config: Config) {
  const lock = lockFolder(config.DATA_DIR);
  if (!lock) {
    throw new SetupError(
      `Another AI FrontDesk is using ${config.DATA_DIR}. Stop it, or set DATA_DIR to another folder.`,
    );
  }
  await forgetControlPort(config.DATA_DIR);

  const { platform, stop } = await startServer(config);
  const stopping = stopSignal();
  const closeControlPort = await openControlPort(platform);
  platform.print(await greeting(platform));

  await stopping;
  // Unfinished jobs are stored, and run again at the next start.
  setTimeout(() => process.exit(1), SHUTDOWN_GRACE_MS).unref();
  await closeControlPort();
  await stop();
  lock.release();
}

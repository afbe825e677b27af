import { restoreBackup } from "@/server/features/operations/backup/restore-backup";
import type { Config } from "@/server/platform/config/config";
import { SetupError } from "@/server/platform/config/settings";
import { lockFolder } from "@/server/platform/folder-lock";
import { describeBackup } from "./commands";

export async function restore(config: Config, file: string) {
  const lock = lockFolder(config.DATA_DIR);
  if (!lock)
    throw new SetupError(`AI FrontDesk is using ${config.DATA_DIR}. Stop it, then restore.`);
  const manifest = await restoreBackup(config, file).finally(() => lock.release());
  return `Restored ${describeBackup(manifest)}, as they were at ${manifest.takenAt}.`;
}

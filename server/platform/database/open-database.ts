import type { Config } from "../config/config";
import type { Log } from "../log";
import { packagePaths } from "../paths";
import type { Database } from "./database";

/** Opens and migrates the database. Only the driver in use is loaded. */
export async function openDatabase(
  config: Config,
  log: Log,
  migrationsFolder = packagePaths.migrations,
): Promise<Database> {
  return config.DATABASE_URL
    ? (await import("./postgres")).openPostgres(config.DATABASE_URL, migrationsFolder, log)
    : (await import("./embedded")).openEmbedded(config, migrationsFolder, log);
}

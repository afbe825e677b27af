import { rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { openEmbedded } from "@/server/platform/database/embedded";
import { packagePaths } from "@/server/platform/paths";
import { scratchFolder } from "./installation";

export default async function setUp() {
  // Worker threads and the command run from the build, even when the server runs from source.
  await build({ configFile: "server/vite.config.ts" });

  // A first start takes seconds, so each test's server begins from a migrated copy.
  const folder = await scratchFolder();
  await (await openEmbedded(folder, packagePaths.migrations)).close();
  process.env.FRONTDESK_TEST_TEMPLATE = join(folder, "database");
  return () => rm(folder, { recursive: true, force: true });
}

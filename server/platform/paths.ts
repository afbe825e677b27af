import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

// This file runs from server/ in tests and from dist/ once built, at different depths.
function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (folder === dirname(folder)) throw new Error("The server is running outside its package.");
  return findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(import.meta.dirname);

export const packagePaths = {
  migrations: join(packageRoot, "server/migrations"),
  server: join(packageRoot, "dist/server"),
  dashboard: join(packageRoot, "dist/dashboard"),
  extension: join(packageRoot, "dist/extension/chrome"),
};

export const backupsFolder = ({ DATA_DIR }: { DATA_DIR: string }) => join(DATA_DIR, "backups");

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";

/** The `bin` folder that holds `program`, installed from conda-forge unless NAME_PREFIX says where it is. */
export function findOrInstall({ name, program, packages }) {
  const setting = `${name.toUpperCase()}_PREFIX`;
  // Under /tmp, so that an unprivileged user can reach it.
  const prefix = process.env[setting] ?? `/tmp/frontdesk-${name}-${userInfo().uid}`;
  if (!existsSync(join(prefix, "bin", program))) {
    const create = ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
    if (spawnSync("micromamba", [...create, ...packages], { stdio: "inherit" }).status !== 0)
      throw new Error(
        `Install micromamba, or set ${setting} to where ${packages.join(" with ")} is.`,
      );
  }
  return join(prefix, "bin");
}

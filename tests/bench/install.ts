// What `npm start` leaves in node_modules, in a fresh clone of the last commit. It needs the registry.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reportSize } from "./measure";

const clone = mkdtempSync(join(tmpdir(), "frontdesk-clone-"));
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: clone, encoding: "utf8" });

try {
  run("git", "clone", "--quiet", process.cwd(), ".");
  run(process.execPath, "scripts/set-up.js");
  const kibibytes = Number.parseInt(run("du", "-sk", "node_modules"));
  reportSize("What npm start installs, on disk", (kibibytes * 1024) / 1e6, 700, "MB");
} finally {
  rmSync(clone, { recursive: true, force: true });
}

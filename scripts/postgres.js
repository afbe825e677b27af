import { execFile } from "node:child_process";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findOrInstall } from "./conda-program.js";
import { freePort } from "./free-port.js";

const NOBODY = 65_534;

/** A throw-away PostgreSQL with pgvector. It waits for the disk only if `isDurable`. */
export async function startPostgres({ isDurable = false } = {}) {
  const bin = findOrInstall({
    name: "postgres",
    program: "initdb",
    packages: ["postgresql", "pgvector"],
  });
  const folder = await mkdtemp("/tmp/frontdesk-cluster-");
  const port = await freePort();

  // PostgreSQL refuses to run as root.
  const owner = userInfo().uid === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) await chown(folder, owner.uid, owner.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(bin, program), ["--pgdata", join(folder, "cluster"), ...args], {
      cwd: folder,
      ...owner,
    });

  const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=${isDurable ? "on" : "off"}`;
  const start = () =>
    run("pg_ctl", "--wait", "--log", join(folder, "log"), "--options", options, "start");
  /** As a crash would: the next start has to recover. */
  const halt = () => run("pg_ctl", "--mode", "immediate", "stop");

  await run(
    "initdb",
    "--username",
    "frontdesk",
    "--auth",
    "trust",
    "--encoding",
    "UTF8",
    "--no-sync",
  );
  await start();
  return {
    url: `postgres://frontdesk@127.0.0.1:${port}/postgres`,
    start,
    halt,
    remove: () => halt().finally(() => rm(folder, { recursive: true, force: true })),
  };
}

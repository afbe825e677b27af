import { randomBytes } from "node:crypto";
import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { create, extract } from "tar";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { features } from "@/server/features";
import { loadConfig } from "@/server/platform/config/config";
import { fileStore } from "@/server/platform/files/file-store";
import { readWaitingJobs } from "@/server/platform/jobs/backlog";
import { openPlatform } from "@/server/platform/open-platform";
import type { Platform } from "@/server/platform/platform";
import { makeAllThings } from "@/tests/access/thing";
import { createInstallation, scratchFolder } from "@/tests/support/installation";
import { readAllFiles, readAllRows } from "@/tests/support/stored";
import { useTestServer } from "@/tests/support/test-server";
import { listBackups, upkeepJob } from "../upkeep";
import { restoreBackup } from "./restore-backup";
import { writeBackup } from "./write-backup";

const AWKWARD_TEXT = `Zoë's "tab\there", \\N, \u2028 and 😀`;

const server = useTestServer({ BACKUPS_KEPT: "2" });
const folder = await scratchFolder();
const file = join(folder, "whole.tar.gz");
afterAll(() => rm(folder, { recursive: true }));

async function contentsOf({ db, service, secrets }: Platform) {
  const files = Object.entries(await readAllFiles(service(fileStore)));
  return {
    rows: await readAllRows(db),
    files: Object.fromEntries(files.map(([key, bytes]) => [key, bytes.toString("base64")])),
    jobs: (await readWaitingJobs(db))
      .map(({ name, payload }) => JSON.stringify([name, payload]))
      .sort(),
    installationId: secrets.installationId,
  };
}
let original: Awaited<ReturnType<typeof contentsOf>>;

beforeAll(async () => {
  await makeAllThings({ ...(await server.business()), server, secret: AWKWARD_TEXT });
  const store = server.platform().service(fileStore);
  await store.put("products/large.bin", new Blob([randomBytes(3_000_001)]));
  await store.put("products/empty", new Blob([]));
  // Retries would change rows between the backup and the look at them.
  await server.settled();
  await server
    .platform()
    .db.execute("update pgboss.job set start_after = now() + '1 hour' where state < 'active'");
  await server.settled();
  await writeBackup(server.platform(), file);
  original = await contentsOf(server.platform());
});

async function emptyInstallation(settings?: Record<string, string>) {
  const { env, remove } = await createInstallation(settings);
  onTestFinished(remove);
  return loadConfig(env);
}

test("a restore brings back every row, file and waiting job, and the key", async () => {
  const config = await emptyInstallation();
  await restoreBackup(config, file);
  await expect(restoreBackup(config, file)).rejects.toThrow("already has accounts");

  const { platform, close } = await openPlatform(config, features);
  expect(await contentsOf(platform).finally(close)).toEqual(original);
  expect(original.jobs.length).toBeGreaterThan(0);
  expect((await stat(file)).mode & 0o777).toBe(0o600);
});

async function withManifest(change: object) {
  const cwd = await scratchFolder();
  onTestFinished(() => rm(cwd, { recursive: true }));
  await extract({ file, cwd });
  const manifest = JSON.parse(await readFile(join(cwd, "manifest.json"), "utf8"));
  await writeFile(join(cwd, "manifest.json"), JSON.stringify({ ...manifest, ...change }));
  await create({ file: join(folder, "changed.tar"), cwd }, ["manifest.json"]);
  return readFile(join(folder, "changed.tar"));
}

test.each([
  ["cut short", async () => (await readFile(file)).subarray(0, 1_000_000), "not a whole"],
  ["of another kind", async () => Buffer.from("Dear diary"), "not a whole"],
  ["in a later format", () => withManifest({ format: 2 }), "later version"],
  ["past a later migration", () => withManifest({ migrations: ["9999_next"] }), "later version"],
  ["made with SECRET_KEY set", () => withManifest({ secretKey: undefined }), "Set SECRET_KEY"],
])("a file %s is refused", async (_, make, reason) => {
  await writeFile(join(folder, "bad"), await make());
  await expect(restoreBackup(await emptyInstallation(), join(folder, "bad"))).rejects.toThrow(
    reason,
  );
});

test("another SECRET_KEY is refused, since it could not open what is sealed", async () => {
  const config = await emptyInstallation({ SECRET_KEY: "not-a-real-key".repeat(3) });
  await expect(restoreBackup(config, file)).rejects.toThrow("not the key of that backup");
});

test("the embedded database keeps a backup of each of the last days", async () => {
  for (const day of ["01", "02", "02", "04"]) {
    server.nowIs(`2099-01-${day}T12:00:00Z`);
    await upkeepJob.run(server.platform(), {});
  }
  const { config } = server.platform();
  expect((await listBackups(config)).map(({ day }) => day)).toEqual(
    config.DATABASE_URL ? [] : ["2099-01-04", "2099-01-02"],
  );
});

// What each release stored must open whole, and its calls must still give what they gave.
// A release's folder is never edited. `store-release.test.ts` adds one.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { features } from "@/server/features";
import type { Manifest } from "@/server/features/operations/backup/format";
import { restoreBackup } from "@/server/features/operations/backup/restore-backup";
import { fileStore } from "@/server/platform/files/file-store";
import { DEFAULT_TEMPLATES } from "@/shared/emails/templates";
import { readAllRows } from "@/tests/support/stored";
import { startTestServer } from "@/tests/support/test-server";
import { RELEASES, releaseSettings, SESSION_TOKEN } from "./settings";

const contracts = features.flatMap(({ routes }) => routes ?? []).map(({ contract }) => contract);
const jobNames = features
  .flatMap(({ jobs = [], listeners = [] }) => [...jobs, ...listeners])
  .map(({ name }) => name);

const withPrice = (types) => types.toSpliced(types.indexOf("check") + 1, 0, "price");

/** What a call gives today where the changelog says that it has changed, from what it gave in a release. */
const CHANGED = {
  1: {
    "operator/settings": (result) => [
      ...result,
      { name: "SMTP_MICROSOFT_TENANT" },
      { name: "SMTP_MICROSOFT_CLIENT_ID" },
    ],
    "email/getEmailTemplates": (result) => [
      ...result,
      ...Object.keys(DEFAULT_TEMPLATES)
        .slice(result.length)
        .map((emailTemplateId) => ({ emailTemplateId })),
    ],
    "client/getNotificationChoices": (result) => ({
      ...result,
      desktop: withPrice(result.desktop),
      phone: withPrice(result.phone),
    }),
    "agent/getModels": (result) => ({
      ...result,
      models: result.models.filter(({ id }) => id !== "standard"),
    }),
  },
};

/** Rows that a release made from other rows, and that a migration drops: a product's copies in the brain and the diary. */
const COPIES = {
  1: {
    catalog_mirrors: 1,
    diary_blocks: 1,
    documents: 1,
    passages: 1,
    passage_vectors: 1,
    heading_vectors: 1,
  },
};

test.each(readdirSync(RELEASES))("the installation of release %s opens whole", async (name) => {
  const { takenAt, tokenId, replies } = JSON.parse(
    readFileSync(join(RELEASES, name, "replies.json"), "utf8"),
  );
  let manifest = {} as Manifest;
  const server = await startTestServer(await releaseSettings(), {
    startsAt: takenAt,
    restore: async (config) =>
      (manifest = await restoreBackup(config, join(RELEASES, name, "backup.tar.gz"))),
  });
  onTestFinished(server.stop);
  const { db, secrets, service } = server.platform();

  const rows = await readAllRows(db);
  const shrunk = manifest.tables.filter(
    (table) => (rows[table.name]?.length ?? 0) < table.rows - (COPIES[name]?.[table.name] ?? 0),
  );
  expect(shrunk).toEqual([]);
  expect((await service(fileStore).keys()).sort()).toEqual(manifest.files.toSorted());
  expect(manifest.jobs.filter((job) => !jobNames.includes(job.name))).toEqual([]);

  const operator = server.client({ token: SESSION_TOKEN, key: secrets.envelopeKey(tokenId) });
  operator.setServerTime(Date.parse(takenAt));
  for (const { path, input, result } of replies) {
    const contract = contracts.find((each) => each.method === "GET" && each.path === path);
    expect
      .soft({ path, result: contract && (await operator.call(contract, input)) })
      .toMatchObject({ path, result: CHANGED[name]?.[path]?.(result) ?? result });
  }
});

// A throw-away installation: a data folder, a database and a port. Vitest and Playwright share it.
import { randomUUID } from "node:crypto";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "pg";
import { freePort } from "../../scripts/free-port.js";

export { freePort };

/** When set, each installation gets a database of its own on this PostgreSQL server. */
const postgresUrl = process.env.TEST_DATABASE_URL;

export const scratchFolder = () => mkdtemp(join(tmpdir(), "frontdesk-test-"));

async function onPostgres(statement: string) {
  const client = new Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createInstallation(
  settings: Record<string, string> = {},
  { isMigrated = true } = {},
) {
  const dataDir = await scratchFolder();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const databaseName = `frontdesk_${randomUUID().replaceAll("-", "")}`;
  const template = isMigrated ? process.env.FRONTDESK_TEST_TEMPLATE : undefined;

  if (postgresUrl)
    await onPostgres(`create database ${databaseName} template ${template ?? "template1"}`);
  else if (template) await cp(template, join(dataDir, "database"), { recursive: true });

  const env: Record<string, string> = {
    PORT: String(port),
    PUBLIC_URL: url,
    DATA_DIR: dataDir,
    MODEL_SOURCE: "npm",
    LIMIT_NEW_VISITORS_PER_IP: "10000",
    LIMIT_SIGN_IN_MAILS_PER_IP: "10000",
    LIMIT_SIGN_IN_MAILS_PER_ADDRESS: "10000",
    ...(postgresUrl && { DATABASE_URL: new URL(`/${databaseName}`, postgresUrl).href }),
    ...settings,
  };

  async function remove() {
    await rm(dataDir, { recursive: true, force: true, maxRetries: 3 });
    if (postgresUrl) await onPostgres(`drop database ${databaseName} with (force)`);
  }
  return { url, dataDir, env, remove };
}

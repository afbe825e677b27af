import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { ensureAccount } from "@/server/features/accounts/ensure-account";
import { addMember } from "@/server/features/accounts/members";
import { accounts, tokens } from "@/server/features/accounts/tables";
import { issueMemberToken } from "@/server/features/accounts/tokens";
import type { Member } from "@/server/platform/actor";
import { type Config, loadConfig } from "@/server/platform/config/config";
import { hashToken } from "@/server/platform/secrets";
import { startServer } from "@/server/start-server";
import { type Client, createClient, type Credentials } from "@/shared/client/client";
import { connectLive } from "@/shared/client/live";
import type { Role } from "@/shared/contracts/accounts/sessions";
import { createAgentContract, startVisitContract } from "@/shared/contracts/agents/agents";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import type { LiveEvent } from "@/shared/contracts/live";
import { createInstallation } from "./installation";
import { readOutbox } from "./outbox";

export const newEmail = () => `${randomUUID().slice(0, 8)}@example.com`;

/** Not Vitest's own, which a benchmark cannot use. */
export async function until<T>(read: () => T | Promise<T>) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(50)) {
    const found = await read();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${String(read)}`);
}

/** Collects what the socket tells this client, until the test ends. */
export async function listen(client: Client) {
  const heard = { events: [] as LiveEvent[], isConnected: false, isSignedOut: false };
  const connection = connectLive(client, {
    onEvent: (event) => heard.events.push(event),
    onState: ({ status }) => (heard.isConnected = status === "connected"),
    onSignedOut: () => (heard.isSignedOut = true),
  });
  onTestFinished(connection.close);
  await until(() => heard.isConnected || heard.isSignedOut);
  return heard;
}

type Settings = Record<string, string>;

/** An installation that was stored earlier, in place of a new one. */
interface Past {
  startsAt: string;
  restore: (config: Config) => Promise<unknown>;
}

/** The real server, in this process, with a clock that tests can move. */
export async function startTestServer(settings?: Settings, past?: Past) {
  const { url, dataDir, env, remove } = await createInstallation(settings, { isMigrated: !past });
  const printed: string[] = [];
  let clockShiftMs = past ? Date.parse(past.startsAt) - Date.now() : 0;
  const now = () => new Date(Date.now() + clockShiftMs);
  const start = () => startServer(loadConfig(env), { now, print: (line) => printed.push(line) });
  await past?.restore(loadConfig(env));
  let running = await start();

  const client = (credentials?: Credentials) => createClient({ baseUrl: url, credentials });

  /** A new account: the owner of its own team, or a member of `teamId`. */
  async function member({
    teamId,
    role = "member",
    via = "apiKey",
  }: { teamId?: string; role?: Role; via?: Member["via"] } = {}) {
    const email = newEmail();
    return running.platform.transact(async (tx) => {
      const account = await ensureAccount(tx, email);
      if (teamId) await addMember(tx, { teamId, accountId: account.id, role });
      const ids = { accountId: account.id, teamId: teamId ?? account.personalTeamId };
      const { token, key } = await issueMemberToken(tx, via, ids);
      return { ...client(via === "apiKey" ? { token } : { token, key }), ...ids, email, token };
    });
  }

  /** The first account, signed in to the dashboard. */
  const operator = () =>
    running.platform.transact(async (tx) => {
      const [first] = await tx.select().from(accounts).where(eq(accounts.isOperator, true));
      const {
        id: accountId,
        personalTeamId: teamId,
        email,
      } = first ?? (await ensureAccount(tx, newEmail()));
      const { token, key } = await issueMemberToken(tx, "session", { accountId, teamId });
      const [{ id: tokenId }] = await tx
        .select()
        .from(tokens)
        .where(eq(tokens.hash, hashToken(token)));
      return { ...client({ token, key }), accountId, teamId, email, tokenId };
    });

  /** An owner with an agent that has read `knows`. */
  async function business({ name = "Harbour Pottery", knows = "", sourceUrl = "" } = {}) {
    const owner = await member();
    const { agentId, username } = await owner.call(createAgentContract, { name });
    const indexed = () =>
      until(async () =>
        (await owner.all(listDocumentsContract, { agentId })).every(
          ({ status }) => status !== "processing",
        ),
      );
    if (knows) {
      await owner.call(addDocumentContract, {
        agentId,
        documentTitle: name,
        textContent: knows,
        sourceUrl,
      });
      await indexed();
    }
    return { owner, agentId, username, teamId: owner.teamId, indexed };
  }

  return {
    url,
    dataDir,
    /** The lines shown in the operator's terminal. */
    printed,
    platform: () => running.platform,
    client,
    member,
    operator,
    business,
    visitor: async (agentId: string) =>
      client(await client().call(startVisitContract, { agentId })),
    mailsTo: (address: string) => readOutbox(dataDir, address),

    /** Sets the server's clock until the test ends. */
    nowIs(instant: Date | string) {
      clockShiftMs = new Date(instant).getTime() - Date.now();
      onTestFinished(() => void (clockShiftMs = 0));
    },

    /** Brings forward every job that is waiting for its time. */
    runDelayedJobs: () =>
      running.platform.db.execute(
        "update pgboss.job set start_after = now() where state < 'active'",
      ),

    /** Waits until no job is due or running. */
    settled: () =>
      until(async () => {
        const due =
          "select 1 from pgboss.job where state = 'active' or (state < 'active' and start_after <= now())";
        return ((await running.platform.db.execute(due)) as { rows: unknown[] }).rows.length === 0;
      }),

    async restart(changedSettings: Settings = {}) {
      await running.stop();
      Object.assign(env, changedSettings);
      running = await start();
    },

    async stop() {
      await running.stop();
      await remove();
    },
  };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** One server for the file or `describe`. Each test makes its own business on it. */
export function useTestServer(settings?: Settings | (() => Settings | Promise<Settings>)) {
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(
      server,
      await startTestServer(typeof settings === "function" ? await settings() : settings),
    );
  });
  afterAll(() => server.stop());
  return server;
}

// Moves what has been acknowledged into its conversation, once and in the order that it was written.
import { eq } from "drizzle-orm";
import type { Platform, Tx } from "@/server/platform/platform";
import { DAY_MS } from "@/shared/time/time";
import { actOnChoice } from "../cards/act";
import { ChannelFault } from "../channel";
import { readConsent } from "../consent";
import { type Correspondent, findIdentity, meet, type Reached } from "../correspondent";
import { noteBroken, openLine } from "../line";
import { type ArrivalRow, arrivals } from "../tables";
import { backOffMs, defineOrderedJob } from "../work-alone";
import { isOwnSend, takeEcho } from "./echo";
import { type Arrived, fetchFiles } from "./files";
import { takeMessage } from "./take-message";

const ECHO_WAIT_MS = 2000;
/** About eight minutes of them. */
const MOST_TRIES = 8;

const postpone = ({ db, now }: Platform, { id, tries }: ArrivalRow, delayMs: number) =>
  db
    .update(arrivals)
    .set({ tries: tries + 1, dueAt: new Date(now().getTime() + delayMs) })
    .where(eq(arrivals.id, id));

/** Once, for a new conversation, which can do without it. */
async function askName(platform: Platform, { channel, connection, identity }: Reached) {
  if (identity.conversationId) return undefined;
  return channel
    .fetchName?.(openLine(platform, connection), identity.address)
    .catch(() => undefined);
}

function asFailed(event: Arrived): Arrived {
  const lost = event.files.map(
    ({ name }) => `${name} was not kept. The server could not store it.`,
  );
  return { ...event, files: [], leftOut: [...event.leftOut, ...lost], hasFailed: true };
}

async function takeIn(platform: Platform, arrival: ArrivalRow, { isLastResort = false } = {}) {
  const { id, identityId, sentAt, tries } = arrival;
  const stored = JSON.parse(platform.secrets.unseal(arrival.sealedEvent)) as Arrived;
  const event = isLastResort ? asFailed(stored) : stored;
  const reached = await findIdentity(platform.db, { identityId });
  if (!reached) return undefined;
  if (event.kind === "echo") {
    const isOurs = await isOwnSend(platform.db, identityId, event.id);
    if (isOurs === "unknown") return postpone(platform, arrival, ECHO_WAIT_MS);
    if (isOurs) return platform.db.delete(arrivals).where(eq(arrivals.id, id));
  }
  try {
    await fetchFiles(platform, reached, event, tries);
  } catch (error) {
    if (!(error instanceof ChannelFault)) throw error;
    if (error.kind !== "broken") return postpone(platform, arrival, backOffMs(tries));
    await noteBroken(platform, reached.connection, error);
    return postpone(platform, arrival, DAY_MS);
  }

  const { from, isUnproved, text } = event;
  if (!isUnproved)
    event.consent = await readConsent(platform.db, platform.secrets, reached.identity, event);
  const introduction = {
    name: (from.name ?? (await askName(platform, reached)))?.slice(0, 120),
    isUnproved,
    firstWords: text.slice(0, 500),
  };
  const withThem = <Result>(work: (tx: Tx, who: Correspondent) => Promise<Result>) =>
    platform.transact(async (tx) => {
      const who = await meet(tx, identityId, introduction);
      return who && work(tx, who);
    });
  // A choice is acted on first, in a way that can be repeated, so that its reply is stored with it.
  const known = reached.identity.conversationId && (await withThem(async (_tx, who) => who));
  const acted =
    known && event.kind === "message" ? await actOnChoice(platform, known, event) : undefined;
  return withThem(async (tx, who) => {
    const taken = await tx.delete(arrivals).where(eq(arrivals.id, id)).returning();
    if (taken.length === 0) return;
    await (event.kind === "echo"
      ? takeEcho(tx, who, event)
      : takeMessage(tx, who, { ...event, sentAt: +sentAt }, acted));
  });
}

/** One that fails waits its turn again, so that it does not hold up what they write next. */
async function takeInOrPostpone(platform: Platform, arrival: ArrivalRow) {
  try {
    await takeIn(platform, arrival);
  } catch (err) {
    platform.log.error({ err, arrivalId: arrival.id }, "A channel's message could not be taken in");
    await postpone(platform, arrival, backOffMs(arrival.tries));
    if (arrival.tries >= MOST_TRIES) await takeIn(platform, arrival, { isLastResort: true });
  }
}

export const takeArrivalsJob = defineOrderedJob(
  "channels.take-arrivals",
  async (platform, identityId) => {
    const waiting = await platform.db
      .select()
      .from(arrivals)
      .where(eq(arrivals.identityId, identityId))
      .orderBy(arrivals.sentAt, arrivals.id);
    const next = waiting.find(({ dueAt }) => dueAt <= platform.now());
    if (!next)
      return waiting.length > 0 && new Date(Math.min(...waiting.map(({ dueAt }) => +dueAt)));
    await takeInOrPostpone(platform, next);
    return true;
  },
);

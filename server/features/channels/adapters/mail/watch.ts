// Reads each mail that reaches the inbox after connecting, once, and changes nothing there.
import { setTimeout as sleep } from "node:timers/promises";
import type { FetchMessageObject, ImapFlow } from "imapflow";
import { MEGABYTE } from "@/server/platform/config/config";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/shared/time/time";
import type { Line, Receive } from "../../channel";
import { isRefusal, LARGEST_MAIL, openInbox } from "./imap";
import type { Mailbox } from "./log-in";
import { readMail } from "./read-mail";
import type { Settings } from "./servers";

/** Times are the mail server's own, at which it received a mail. */
type Progress = {
  uidValidity: string;
  lastUid: number;
  /** What came before this is old, even if it is moved into the inbox today. */
  since: number;
  /** All that came before this has been dealt with. It finds the place when the UIDs change. */
  readUpTo: number;
  /** The UIDs below this were given out afresh. */
  renumberedBelow?: number;
  /** How often the server has refused to hand over the next mail. */
  refusals?: number;
};

interface Watch {
  line: Line<Settings>;
  mailbox: Mailbox;
  imap: ImapFlow;
  receive: Receive;
  stop: AbortSignal;
}

const CLOCKS_DIFFER_MS = HOUR_MS;
/** For a server that has no IDLE, or forgets to tell. */
const LOOK_AGAIN_MS = 2 * MINUTE_MS;
const MOST_REFUSALS = 8;
/** The layer drops a repeat for longer than this. */
const REPEATS_DROPPED_MS = 7 * DAY_MS;

const arrivalOf = ({ internalDate }: FetchMessageObject) => +new Date(internalDate ?? 0);

/** IMAP searches by whole days, in a zone of its own. */
async function findUids(imap: ImapFlow, afterUid: number, since: number) {
  const query = { uid: `${afterUid + 1}:*`, since: new Date(since - DAY_MS) };
  const uids = await imap.search(query, { uid: true });
  if (!uids) throw new Error("The inbox could not be searched.");
  // A range that ends in * always holds the newest mail.
  return uids.filter((uid) => uid > afterUid).sort((a, b) => a - b);
}

export async function findStart(imap: ImapFlow, now: Date): Promise<Progress> {
  const { uidValidity, uidNext, exists } = await openInbox(imap);
  const newest = exists > 0 && (await imap.fetchOne("*", { uid: true, internalDate: true }));
  const since = +now - CLOCKS_DIFFER_MS;
  return {
    uidValidity: String(uidValidity),
    lastUid: Math.max((uidNext || 1) - 1, newest ? newest.uid : 0),
    since,
    readUpTo: Math.max(since, newest ? Math.min(arrivalOf(newest) + 1, +now) : 0),
  };
}

function isOld({ since, renumberedBelow = 0 }: Progress, mail: FetchMessageObject) {
  // A move to another server can make every mail seem to have just come.
  const wasWrittenLongBefore = +new Date(mail.envelope?.date ?? since) < since - DAY_MS;
  return arrivalOf(mail) < since || (mail.uid < renumberedBelow && wasWrittenLongBefore);
}

async function readOne({ line, mailbox, imap }: Watch, progress: Progress, uid: number) {
  const byUid = { uid: true };
  const query = { uid: true, internalDate: true, size: true, envelope: true };
  const mail = await imap.fetchOne(String(uid), query, byUid);
  if (!mail || isOld(progress, mail)) return undefined;
  const isHuge = (mail.size ?? 0) > LARGEST_MAIL;
  const isUnreadable = progress.refusals === MOST_REFUSALS - 1;
  const fetched = await imap.fetchOne(
    String(uid),
    isUnreadable ? { headers: true } : { source: { maxLength: isHuge ? MEGABYTE : LARGEST_MAIL } },
    byUid,
  );
  const source = fetched && (fetched.source ?? fetched.headers);
  if (!source) return undefined;
  const arrivedAt = Math.min(arrivalOf(mail), +line.platform.now());
  const extent = isUnreadable ? "headers" : isHuge ? "start" : "whole";
  return { arrivedAt, events: await readMail(line, mailbox, { source, extent, arrivedAt }) };
}

async function takeOne(watch: Watch, progress: Progress, uid: number): Promise<Progress> {
  const { imap, receive, line } = watch;
  const read = await readOne(watch, progress, uid).catch(async (err: unknown) => {
    if (!isRefusal(err)) throw err;
    const refusals = (progress.refusals ?? 0) + 1;
    if (refusals < MOST_REFUSALS) {
      await receive([], { ...progress, refusals });
      throw err;
    }
    line.platform.log.warn({ err, uid }, "A mail that cannot be fetched was passed over");
    return undefined;
  });
  // On a closed connection, a fetch finds nothing rather than fail.
  if (!read && !imap.usable) throw new Error("The mail server closed the connection.");
  const readUpTo = Math.max(progress.readUpTo, read?.arrivedAt ?? 0);
  const next = { ...progress, lastUid: uid, readUpTo, refusals: 0 };
  await receive(read?.events ?? [], next);
  return next;
}

export async function watchInbox(watch: Watch) {
  const { line, imap, stop } = watch;
  let progress = line.progress as Progress;
  const inbox = await openInbox(imap);
  const uidValidity = String(inbox.uidValidity);
  if (uidValidity !== progress.uidValidity) {
    const { readUpTo } = progress;
    // Another mail may have come in the same second as the last that was read.
    const since = readUpTo + Number(+line.platform.now() - readUpTo > REPEATS_DROPPED_MS);
    progress = { uidValidity, lastUid: 0, since, readUpTo, renumberedBelow: inbox.uidNext };
  }

  let news = new AbortController();
  imap.on("exists", () => news.abort()).on("close", () => news.abort());
  while (imap.usable && !stop.aborted) {
    news = new AbortController();
    for (const uid of await findUids(imap, progress.lastUid, progress.since))
      progress = await takeOne(watch, progress, uid);
    await sleep(LOOK_AGAIN_MS, null, { signal: news.signal }).catch(() => undefined);
  }
}

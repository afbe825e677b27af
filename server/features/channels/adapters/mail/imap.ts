import type { ImapFlow } from "imapflow";
import { MEGABYTE } from "@/server/platform/config/config";
import { MINUTE_MS } from "@/shared/time/time";
import { loginRefused, type Mailbox } from "./log-in";
import { locate, MailFault, unreachable } from "./servers";

/** The 25 MB of files that providers allow, once encoded. */
export const LARGEST_MAIL = 36 * MEGABYTE;

/** A login is also refused when the server is overloaded, or cannot check it. */
const WILL_PASS = /UNAVAILABLE|INUSE|LIMIT|SERVERBUG|too many|temporar|try again/i;

interface ImapError extends Error {
  authenticationFailed?: boolean;
  serverResponseCode?: string;
  responseText?: string;
  responseStatus?: string;
}

/** The server understood, and said no. */
export const isRefusal = (error: unknown) => !!(error as ImapError).responseStatus;

function faultOf(mailbox: Mailbox, error: ImapError) {
  const { authenticationFailed, serverResponseCode, responseText } = error;
  if (!authenticationFailed) return unreachable(mailbox, "imapHost", error);
  return WILL_PASS.test(`${serverResponseCode} ${responseText}`)
    ? new MailFault("busy", `${mailbox.imapHost} is busy.`, "imapHost")
    : loginRefused(mailbox, "imapHost");
}

/** A client cannot reconnect, so each piece of work has its own. */
export async function withImap<Result>(
  mailbox: Mailbox,
  work: (imap: ImapFlow) => Promise<Result>,
  stop?: AbortSignal,
) {
  const { needsTls, ...server } = await locate(mailbox.config, mailbox, "imapHost");
  const { ImapFlow } = await import("imapflow");
  stop?.throwIfAborted();
  const imap = new ImapFlow({
    ...server,
    doSTARTTLS: needsTls && !server.secure ? true : undefined,
    auth: mailbox.login,
    logger: false,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    autoIdleDelay: 100,
    maxIdleTime: 4 * MINUTE_MS,
    maxLiteralSize: LARGEST_MAIL + MEGABYTE,
    maxLineLength: 4 * MEGABYTE,
  });
  const close = () => imap.close();
  imap.on("error", close);
  stop?.addEventListener("abort", close);
  try {
    await imap.connect().catch((error: ImapError) => {
      throw faultOf(mailbox, error);
    });
    return await work(imap);
  } finally {
    stop?.removeEventListener("abort", close);
    close();
  }
}

/** Read-only, so that nothing in it can change. */
export const openInbox = (imap: ImapFlow) =>
  imap.mailboxOpen("INBOX", { readOnly: true }).catch(() => {
    throw new MailFault("busy", "The mailbox's inbox could not be opened.", "imapHost");
  });

export async function fileInSent(imap: ImapFlow, messageId: string, raw: Buffer) {
  const folders = await imap.list();
  const { path } =
    folders.find(({ specialUse }) => specialUse === "\\Sent") ?? (await imap.mailboxCreate("Sent"));
  await imap.mailboxOpen(path);
  const copies = await imap.search({ header: { "message-id": messageId } });
  if (!copies || copies.length === 0) await imap.append(path, raw, ["\\Seen"]);
}

import type { Tx } from "@/server/platform/platform";
import { assertWithinRate, isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { tooMany } from "@/shared/contracts/errors";
import { findAccount } from "./ensure-account";
import { accountSettings } from "./settings";

/**
 * The period is no longer than a link lasts. So a stranger who uses up an address's count has just
 * sent it links that still work, and has locked nobody out.
 */
const perAddress = ({ config }: Tx) =>
  ({
    limit: config.of(accountSettings).LIMIT_SIGN_IN_MAILS_PER_ADDRESS,
    period: "in 5 minutes",
  }) as const;

/** It counts requests, not mails, so a refusal says nothing of whether there is an account. */
export async function countSignInRequest(tx: Tx, ip: string, email: string) {
  await assertWithinRate(tx, tx.now, {
    of: "sign-in mails",
    by: ip,
    limit: tx.config.of(accountSettings).LIMIT_SIGN_IN_MAILS_PER_IP,
    period: "in 10 minutes",
  });
  const { limit, period } = perAddress(tx);
  if (await isWithinRate(tx, tx.now, { of: "sign-in links", by: email, limit, period })) return;
  throw tooMany(
    `The limit is ${limit} sign-in mails to one address ${period}. Use the link in the latest one, or try again in a few minutes.`,
  );
}

export const mailboxOf = (email: string) => email.replace(/\+[^@]*@/, "@");

/**
 * `sam+1@`, `sam+2@` and so on are one mailbox, so those with no account share a count. Past it the
 * mail must be dropped in silence, or the reply would tell which have one.
 */
export async function hasRoomInMailbox(tx: Tx, email: string) {
  const mailbox = mailboxOf(email);
  if (mailbox === email || (await findAccount(tx, email))) return true;
  return isWithinRate(tx, tx.now, { of: "tagged sign-in links", by: mailbox, ...perAddress(tx) });
}

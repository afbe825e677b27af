import { randomUUID } from "node:crypto";
import { listMembers } from "@/server/features/accounts/members";
import type { AgentRow } from "@/server/features/agents/tables";
import { aboutVisitor } from "@/server/features/leads/about-visitor";
import type { Db } from "@/server/platform/database/database";
import { queueMail } from "@/server/platform/mail/mail";
import { messageIdFor } from "@/server/platform/mail/message-id";
import { type Mail, mailDomainOf } from "@/server/platform/mail/transport";
import { defineQuestion, type Tx } from "@/server/platform/platform";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { AppError } from "@/shared/contracts/errors";
import { emailSettings } from "./settings";

/** An agent, or what an order remembers of one that was deleted. */
export type Sender = Pick<AgentRow, "id" | "teamId" | "name">;

interface VisitorMail extends Omit<Mail, "senderName" | "replyTo" | "messageId"> {
  /** Anyone can type anyone's address, so mail to an unproved one must hold no visitor's text. */
  isProved: boolean;
  /** About money that they paid, which nobody spends to fill a stranger's mailbox. */
  isPaidFor?: boolean;
  /** It cannot wait, and is the one sequel to a mail that the limits did count. */
  isUncounted?: boolean;
}

/** Undoes its transaction, so that the mail can be written afresh when there is room. */
export class MailLimitReached extends AppError {
  constructor(
    readonly limit: string,
    readonly agentId: string,
    readonly isPaidFor: boolean,
  ) {
    super(429, "rate_limited", `${limit} Please try again tomorrow.`);
  }
}

async function findExceededLimit(
  tx: Tx,
  agent: Sender,
  mail: VisitorMail,
  isOperatorsTeam: boolean,
) {
  const settings = tx.config.of(emailSettings);
  const rates = [
    !mail.isProved &&
      !mail.isPaidFor && {
        of: "mails to one address",
        by: mail.to,
        limit: settings.LIMIT_DAILY_MAILS_TO_UNPROVED_ADDRESS,
      },
    !isOperatorsTeam && {
      of: "mails from one team",
      by: agent.teamId,
      limit: settings.LIMIT_DAILY_MAILS_PER_TEAM,
    },
  ];
  for (const rate of rates) {
    if (rate && !(await isWithinRate(tx, tx.now, { ...rate, period: "a day" }))) return rate;
  }
  return undefined;
}

export const findOwner = async (db: Db, { teamId }: Sender) =>
  (await listMembers(db, teamId)).find(({ role }) => role === "owner");

/** The addresses whose mail reaches an agent's inbox. */
export const inboxAddresses = defineQuestion<{ agentId: string }, string>("emails.inbox-addresses");

/** Writes in the business's name, with replies going to its inbox, or else to its owner. */
export async function mailVisitor(tx: Tx, agent: Sender, mail: VisitorMail) {
  const { isProved: _isProved, isPaidFor = false, isUncounted, about = [], ...content } = mail;
  const owner = await findOwner(tx, agent);
  const exceeded = !isUncounted && (await findExceededLimit(tx, agent, mail, !!owner?.isOperator));
  if (exceeded) {
    const limit = `The limit is ${exceeded.limit} ${exceeded.of} a day.`;
    throw new MailLimitReached(limit, agent.id, isPaidFor);
  }
  const [inbox] = await tx.ask(inboxAddresses, { agentId: agent.id });
  const addressee = { agentId: agent.id, address: mail.to };
  await queueMail(tx, {
    ...content,
    senderName: agent.name,
    replyTo: inbox ?? owner?.email,
    messageId: messageIdFor(tx.secrets, addressee, randomUUID(), mailDomainOf(tx.config)),
    about: [...about, agent.id, aboutVisitor(agent.id, mail.to)],
  });
}

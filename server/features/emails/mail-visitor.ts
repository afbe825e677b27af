import { listMembers } from "@/server/features/accounts/members";
import { teamNotice } from "@/server/features/agents/events";
import type { AgentRow } from "@/server/features/agents/tables";
import type { Db } from "@/server/platform/database/database";
import { aboutVisitor } from "@/server/features/leads/about-visitor";
import { queueMail } from "@/server/platform/mail/mail";
import type { Mail } from "@/server/platform/mail/transport";
import type { Tx } from "@/server/platform/platform";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import { emailSettings } from "./settings";

interface VisitorMail extends Omit<Mail, "senderName" | "replyTo"> {
  /** Anyone can type anyone's address, so mail to an unproved one must hold no visitor's text. */
  isProved: boolean;
}

async function findExceededLimit(
  tx: Tx,
  agent: AgentRow,
  mail: VisitorMail,
  isOperatorsTeam: boolean,
) {
  const settings = tx.config.of(emailSettings);
  const rates = [
    !mail.isProved && {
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

export const findOwner = async (db: Db, { teamId }: AgentRow) =>
  (await listMembers(db, teamId)).find(({ role }) => role === "owner");

/**
 * Writes in the business's name, with replies going to its owner. Past a limit it tells the team
 * instead, and returns the sentence that names the limit.
 */
export async function mailVisitor(tx: Tx, agent: AgentRow, mail: VisitorMail) {
  const owner = await findOwner(tx, agent);
  const exceeded = await findExceededLimit(tx, agent, mail, !!owner?.isOperator);
  if (!exceeded) {
    const { isProved: _isProved, ...content } = mail;
    await queueMail(tx, {
      ...content,
      senderName: agent.name,
      replyTo: owner?.email,
      about: [agent.id, aboutVisitor(agent.id, mail.to)],
    });
    return undefined;
  }

  const message = `The limit is ${exceeded.limit} ${exceeded.of} a day.`;
  await tx.record(teamNotice, {
    agentId: agent.id,
    type: "chat",
    key: `${exceeded.of}:${tx.now.toDateString()}`,
    title: "A mail to a visitor was not sent",
    message,
  });
  return message;
}

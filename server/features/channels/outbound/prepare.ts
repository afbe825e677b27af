// Works out what each new message of the agent's or the team's becomes on its channel.
import { and, desc, eq, gt, lt, ne, or } from "drizzle-orm";
import { wordingIn } from "@/server/features/conversations/agent-turn";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { type MessageRow, messages } from "@/server/features/conversations/tables";
import { issueThreadLink } from "@/server/features/conversations/thread-link";
import { visitorLink } from "@/server/features/publishing/visitor-link";
import type { Db } from "@/server/platform/database/database";
import type { Platform } from "@/server/platform/platform";
import { renderCards } from "../cards/render";
import { changeIdentity, type Correspondent, meet } from "../correspondent";
import { type IdentityRow, sends } from "../tables";
import { queueParts } from "./parts";
import { toPlainText } from "./plain-text";

const AT_A_TIME = 50;

async function isForChannel(db: Db, identity: IdentityRow, message: MessageRow) {
  const { conversationId, seq, sender, via, answersSeq } = message;
  if (sender === "visitor" || sender === "system" || via) return false;
  if (await db.$count(sends, and(eq(sends.identityId, identity.id), eq(sends.seq, seq))))
    return false;
  if (!answersSeq) return true;
  // What they typed on the page behind a link is answered on that page.
  const [asked] = await db
    .select({ via: messages.via })
    .from(messages)
    .where(and(eq(messages.conversationId, conversationId), eq(messages.seq, answersSeq)));
  return !!asked?.via;
}

/** Nothing on a channel shows who is speaking, so the agent says so first, and after a person has. */
async function mustIntroduce(db: Db, { conversationId, seq, sender }: MessageRow) {
  if (sender !== "agent") return false;
  const [before] = await db
    .select({ sender: messages.sender })
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, conversationId),
        lt(messages.seq, seq),
        or(eq(messages.sender, "agent"), eq(messages.sender, "member")),
        ne(messages.content, ""),
      ),
    )
    .orderBy(desc(messages.seq))
    .limit(1);
  return before?.sender !== "agent";
}

async function prepare(platform: Platform, who: Correspondent, message: MessageRow) {
  const { agent, conversation, identity } = who;
  const { seq, content, attachments } = message;
  const wording = wordingIn(conversation, agent);
  const { t } = wording;
  const author = message.sender === "agent" ? "agent" : "member";
  const { lines, choices, path, needsPage } = await renderCards(platform, who, message.cards);
  const isGreeting = content.includes(agent.name) && content.includes(t("AI agent"));
  const paragraphs = [
    !isGreeting &&
      (await mustIntroduce(platform.db, message)) &&
      t("This is the AI agent of {name}. You can ask for a person at any time.", {
        name: agent.name,
      }),
    author === "agent" ? toPlainText(content) : content,
    lines.join("\n"),
  ].filter((paragraph) => typeof paragraph === "string");

  await platform.transact(async (tx) => {
    if (!(await lockConversation(tx, conversation.id))) return;
    // The page behind a thread's link shows every card, to the same visitor.
    const page = path ?? (needsPage && (await issueThreadLink(tx, agent, conversation.id)));
    const link = page && (await visitorLink(tx, agent, page));
    const ending = link
      ? `${choices.length > 0 ? t("Or open this link:") : t("Open this link:")} ${link}`
      : undefined;
    await queueParts(tx, who, wording, seq, { author, paragraphs, choices, ending, attachments });
    // New choices replace the one that was waiting for a detail.
    await changeIdentity(tx, identity, {
      preparedSeq: seq,
      ...(choices.length > 0 && { awaited: null }),
    });
  });
}

/** Says whether there was anything new. */
export async function prepareNew(platform: Platform, identity: IdentityRow) {
  const { db, transact } = platform;
  if (!identity.conversationId) return false;
  const fresh = await db
    .select()
    .from(messages)
    .where(
      and(
        eq(messages.conversationId, identity.conversationId),
        gt(messages.seq, identity.preparedSeq),
      ),
    )
    .orderBy(messages.seq)
    .limit(AT_A_TIME);
  for (const message of fresh) {
    const who =
      (await isForChannel(db, identity, message)) &&
      (await transact((tx) => meet(tx, identity.id)));
    if (who) await prepare(platform, who, message);
  }
  const last = fresh.at(-1);
  if (last) await changeIdentity(db, identity, { preparedSeq: last.seq });
  return !!last;
}

import { takeUp } from "@/server/features/answering/take-up";
import { storeAgentReply } from "@/server/features/conversations/agent-turn";
import { lockConversation } from "@/server/features/conversations/find-conversation";
import { appendVisitorMessage } from "@/server/features/conversations/receive-message";
import { conversationSettings } from "@/server/features/conversations/settings";
import type { Tx } from "@/server/platform/platform";
import { isWithinRate } from "@/server/platform/rate-limits/rate-limit";
import type { Via } from "@/shared/contracts/conversations/conversations";
import type { Acted } from "../cards/act";
import { hasOptedOut, setOptOut } from "../consent";
import { changeIdentity, type Correspondent } from "../correspondent";
import { draftJob } from "../drafts";
import type { Arrived } from "./files";

const MOST_ANSWERS_A_DAY = 200;
const LONGEST_FOLDED = 50_000;

/** A channel's message cannot be refused as a page's can, so what is over the limit is folded away. */
function fit(tx: Tx, { text, folded, subject, leftOut, isUnproved }: Arrived) {
  const limit = tx.config.of(conversationSettings).LIMIT_MESSAGE_CHARACTERS;
  const characters = Array.from(text.trim());
  const rest = [characters.slice(limit).join(""), folded].filter(Boolean).join("\n\n");
  const via: Via = {
    subject: subject && Array.from(subject).slice(0, 300).join(""),
    folded: Array.from(rest).slice(0, LONGEST_FOLDED).join("") || undefined,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
    isUnproved,
  };
  return { content: characters.slice(0, limit).join(""), via };
}

async function mayAnswer(tx: Tx, { agent, channel, identity }: Correspondent) {
  const perMinute = tx.config.of(conversationSettings).LIMIT_VISITOR_MESSAGES_PER_MINUTE;
  const isWithin = (limit: number, period: "a minute" | "a day") =>
    isWithinRate(tx, tx.now, { of: `answers ${period}`, by: identity.id, limit, period });
  return (
    agent.isActive &&
    !(await hasOptedOut(tx, tx.secrets, identity)) &&
    (await isWithin(perMinute, "a minute")) &&
    isWithin(channel.mostAnswersADay ?? MOST_ANSWERS_A_DAY, "a day")
  );
}

/** Stores a message, and starts on its answer or its draft. */
async function storeForAnswer(tx: Tx, who: Correspondent, event: Arrived) {
  const { connection, conversation, agent } = who;
  const { attachments, consent, isAutomatic } = event;
  const { content, via } = fit(tx, event);
  const wantsReply = !isAutomatic && !consent;
  const isAnswered = wantsReply && !event.hasFailed && (await mayAnswer(tx, who));
  const isForTeam = !isAnswered || connection.isDrafted;
  const message = await appendVisitorMessage(
    tx,
    conversation,
    { content, attachments, via: { ...via, isForTeam: isForTeam || undefined } },
    // To a carrier CANCEL means STOP, but its writer probably meant their booking.
    (wantsReply && isForTeam) || (consent && /cancel/i.test(content)) ? { needsPerson: true } : {},
  );
  const { conversationId, seq } = message;
  if (!isForTeam) await takeUp(tx, { agent, conversation, message });
  else if (isAnswered) await tx.enqueue(draftJob, { conversationId, seq });
}

/** Stores what they wrote, with the reply to a choice, or else for an answer. */
export async function takeMessage(tx: Tx, who: Correspondent, event: Arrived, acted?: Acted) {
  const { identity, conversation } = who;
  const { attachments, consent, isAutomatic } = event;
  // One that was delivered late says nothing of how things stand now.
  const isLatest = event.sentAt >= Number(identity.lastWroteAt);
  if (consent === "stop" || (consent && isLatest))
    await setOptOut(tx, identity, consent === "stop");
  const news = isLatest && { lastWroteAt: new Date(event.sentAt), memory: event.memory };
  // They may ask something before they give an address, but any few words could be taken for a name.
  const isStillAwaited = event.isUnproved || (!acted && identity.awaited?.detail === "email");
  const awaited =
    isStillAwaited && identity.awaited ? { ...identity.awaited, isInterrupted: true } : null;
  if (!isAutomatic) await changeIdentity(tx, identity, { ...news, awaited });

  const text = acted?.label ?? event.text;
  if (!acted?.reply) return storeForAnswer(tx, who, { ...event, text });

  // A message has one answer, so what else they asked becomes a message of its own.
  const { asides = [] } = acted;
  const answered = asides.reduce((rest, aside) => rest.replace(aside, ""), text);
  const { seq } = await appendVisitorMessage(tx, conversation, {
    ...fit(tx, { ...event, text: answered }),
    attachments,
  });
  await acted.store?.(tx, who);
  const state = { ...conversation.state, ...acted.next };
  await storeAgentReply(tx, conversation, seq, { ...acted.reply, outcome: "handled" }, state);
  const latest = asides.length > 0 && (await lockConversation(tx, conversation.id));
  if (!latest) return undefined;
  const aside = { text: asides.join("\n"), attachments: [], leftOut: [], folded: undefined };
  return storeForAnswer(tx, { ...who, conversation: latest }, { ...event, ...aside });
}

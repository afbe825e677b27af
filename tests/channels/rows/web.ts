import { randomUUID } from "node:crypto";
import { createClient } from "@/shared/client/client";
import { startVisitContract } from "@/shared/contracts/agents/agents";
import {
  listMessagesContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import {
  bookContract,
  bookingsAheadContract,
  rescheduleContract,
} from "@/shared/contracts/scheduling/bookings";
import { formatDate, fromIsoDate } from "@/shared/time/time";
import type { Row } from "../row";

/** The chat page, as the calls that its composer and cards make. It is its own provider. */
export default (async () => ({
  env: {},
  close: () => undefined,
  async connect({ baseUrl }, agentId) {
    const credentials = await createClient({ baseUrl }).call(startVisitContract, { agentId });
    const visitor = createClient({ baseUrl, credentials });
    const conversationId = randomUUID();
    const written: Parameters<typeof send>[0][] = [];
    const send = (message: { messageId: string; content: string }) =>
      visitor.call(sendMessageContract, { ...message, agentId, conversationId });
    const replies = async () =>
      (await visitor.all(listMessagesContract, { conversationId }).catch(() => [])).filter(
        ({ sender }) => sender === "agent" || sender === "member",
      );
    /** A card that has moved a booking says so itself, and no message does. */
    const shownOnCards: { afterSeq: number; text: string }[] = [];

    return {
      email: "sam@example.com",
      write(content) {
        written.push({ messageId: randomUUID(), content });
        return send(written.slice(-1)[0]).catch(() => undefined);
      },
      async tap(label) {
        const { cards, seq } = (await replies()).slice(-1)[0];
        const [card] = cards;
        const date = "date" in card && card.date ? formatDate(fromIsoDate(card.date)) : "";
        const time = { date, startTime: label, userTimezone: "UTC" };
        if (card.kind === "times")
          return visitor.call(bookContract, {
            ...time,
            agentId,
            conversationId,
            name: "Sam",
            userId: "sam@example.com",
          });
        const [{ bookingId }] = (await visitor.call(bookingsAheadContract, {})).bookings;
        await visitor.call(rescheduleContract, { ...time, bookingId });
        return shownOnCards.push({ afterSeq: seq, text: "Your booking is moved." });
      },
      inbox: async () =>
        (await replies()).flatMap(({ seq, content, cards }) => [
          { text: content, buttons: cards.flatMap((card) => ("time" in card && card.time) || []) },
          ...shownOnCards.filter(({ afterSeq }) => afterSeq === seq),
        ]),
      async repeatAll() {
        for (const message of written.toReversed()) await send(message);
      },
      setDown: () => undefined,
    };
  },
})) satisfies Row;

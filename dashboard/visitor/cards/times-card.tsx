import { isHeldByPerson } from "@/shared/client/thread";
import type { Card } from "@/shared/contracts/conversations/cards";
import { t } from "@/shared/labels/labels";
import { fromIsoDate } from "@/shared/time/time";
import { BookingFlow } from "../booking/booking-flow";
import type { Opening } from "../booking/time-picker";
import { callAsVisitor } from "../caller";
import type { CardContext } from "./card-context";
import { CardFrame, isLatest, replacesCalendar } from "./card-frame";

type Times = Extract<Card, { kind: "times" }>;

function openingOf({ date, time, offered }: Times): Opening {
  const day = offered?.date ?? date;
  const isTheirs = offered?.times.join() === time && day === (date ?? day);
  return {
    day: day ? fromIsoDate(day) : undefined,
    suggested: offered?.times,
    time: isTheirs ? time : undefined,
  };
}

export default function TimesCard({ card, ...context }: CardContext & { card: Times }) {
  const { agent, chat, message } = context;
  if (!isLatest(context, replacesCalendar)) return null;
  return (
    <CardFrame label={t("Book a time")}>
      <BookingFlow
        agentId={agent.agentId}
        eventTypeId={card.eventTypeId}
        thenEventTypeIds={card.thenEventTypeIds}
        staffId={card.staffId}
        opening={openingOf(card)}
        conversationId={message.conversationId}
        call={callAsVisitor(agent.agentId)}
        // The agent must hear which it is, to find times for it in what they say next.
        onChoose={isHeldByPerson(chat.get()) ? undefined : chat.outbox.send}
        onAskInChat={chat.outbox.send}
      />
    </CardFrame>
  );
}

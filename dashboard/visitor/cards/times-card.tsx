import { dayAt } from "@/shared/booking/time";
import { resolveWantedDay } from "@/shared/booking/wanted-day";
import { browserZone } from "@/shared/booking/words";
import type { Card } from "@/shared/contracts/cards";
import { t } from "@/shared/labels/labels";
import { BookingFlow } from "../booking/booking-flow";
import { callAsVisitor } from "../caller";
import type { CardContext } from "./card-context";

export default function TimesCard({
  agent: { agentId },
  card,
  message,
  thread,
}: CardContext & { card: Extract<Card, { kind: "times" }> }) {
  // One calendar at a time.
  const latest = thread.findLast(({ cards }) => cards.some(({ kind }) => kind === "times"));
  if (latest?.seq !== message.seq) return null;

  // "Friday" is the Friday that it meant when the visitor asked.
  const askedOn = dayAt(Date.parse(message.timestamp), browserZone());
  const day = card.day ? resolveWantedDay(card.day, askedOn) : undefined;
  return (
    <section
      aria-label={t("Book a time")}
      aria-live="off"
      className="mt-1 w-full max-w-sm rounded-bubble border border-line-strong p-3.5 text-sm"
    >
      <BookingFlow
        agentId={agentId}
        eventTypeId={card.eventTypeId}
        day={day}
        conversationId={message.conversationId}
        call={callAsVisitor(agentId)}
      />
    </section>
  );
}

import { type ComponentType, Suspense } from "react";
import { lazyPart } from "@/components/ui/lazy-part";
import { Spinner } from "@/components/ui/states";
import type { Card } from "@/shared/contracts/conversations/cards";
import { t } from "@/shared/labels/labels";
import type { CardContext } from "./card-context";
import { ChoicesCard } from "./choices-card";
import { LeadCard } from "./lead-card";

/** A heavy card belongs behind `lazyPart`, out of the page's first load. */
const VIEWS: {
  [Kind in Card["kind"]]: ComponentType<CardContext & { card: Extract<Card, { kind: Kind }> }>;
} = {
  lead: LeadCard,
  choices: ChoicesCard,
  times: lazyPart(() => import("./times-card")),
  timetable: lazyPart(() => import("./timetable-card")),
  waitlist: lazyPart(() => import("./waitlist-card")),
  products: lazyPart(() => import("./products-card")),
  bookings: lazyPart(() => import("./bookings-card")),
  orders: lazyPart(() => import("./orders-card")),
  order: lazyPart(() => import("./order-card")),
  credits: lazyPart(() => import("./credits-card")),
  membership: lazyPart(() => import("./membership-card")),
};

export function Cards(context: CardContext) {
  return context.message.cards.map((card, index) => {
    const View = VIEWS[card.kind] as ComponentType<CardContext & { card: Card }> | undefined;
    // A page that stays open while its server is upgraded may be sent a kind that it lacks.
    if (!View) return null;
    return (
      <Suspense key={index} fallback={<Spinner label={t("Loading")} />}>
        <View card={card} {...context} />
      </Suspense>
    );
  });
}

import type { ComponentType } from "react";
import type { Card } from "@/shared/contracts/cards";
import type { CardContext } from "./card-context";
import { LeadCard } from "./lead-card";

/** A heavy card belongs behind `lazy`, out of the page's first load. */
const VIEWS: {
  [Kind in Card["kind"]]: ComponentType<CardContext & { card: Extract<Card, { kind: Kind }> }>;
} = {
  lead: LeadCard,
};

export function Cards(context: CardContext) {
  return context.message.cards.map((card, index) => {
    const View = VIEWS[card.kind] as ComponentType<CardContext & { card: Card }>;
    return <View key={index} card={card} {...context} />;
  });
}

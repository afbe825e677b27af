import { type ComponentType, lazy, Suspense } from "react";
import { Callout, Spinner } from "@/components/ui/states";
import type { Card } from "@/shared/contracts/cards";
import { t } from "@/shared/labels/labels";
import type { CardContext } from "./card-context";
import { ChoicesCard } from "./choices-card";
import { LeadCard } from "./lead-card";

/** A card whose file fails to arrive must not take the chat down with it. */
const lazyCard = <Props,>(load: () => Promise<{ default: ComponentType<Props> }>) =>
  lazy(() =>
    load().catch(() => ({
      default: () => (
        <Callout tone="danger">
          {t("This couldn't be loaded. Reload the page to try again.")}
        </Callout>
      ),
    })),
  );

/** A heavy card belongs behind `lazyCard`, out of the page's first load. */
const VIEWS: {
  [Kind in Card["kind"]]: ComponentType<CardContext & { card: Extract<Card, { kind: Kind }> }>;
} = {
  lead: LeadCard,
  choices: ChoicesCard,
  times: lazyCard(() => import("./times-card")),
  products: lazyCard(() => import("./products-card")),
  order: lazyCard(() => import("./order-card")),
};

export function Cards(context: CardContext) {
  return context.message.cards.map((card, index) => {
    const View = VIEWS[card.kind] as ComponentType<CardContext & { card: Card }>;
    return (
      <Suspense key={index} fallback={<Spinner label={t("Loading")} />}>
        <View card={card} {...context} />
      </Suspense>
    );
  });
}

import type { Card } from "@/shared/contracts/conversations/cards";

/** A place in the diary. */
export interface Place {
  eventTypeId: string;
  thenEventTypeIds?: string[];
  staffId?: string;
  /** An ISO instant. */
  start: string;
  /** The total that they were told, for a service with a price. */
  total?: number;
}

export type Action =
  /** As if they had typed its label. */
  | { kind: "say" }
  | { kind: "show"; content: string; card: Card }
  | { kind: "book"; place: Place }
  | { kind: "move"; bookingId: string; start: string }
  | { kind: "cancel"; bookingId: string }
  | { kind: "remind"; bookingId: string };

/** A button, or a numbered line where a channel has none. */
export interface Choice {
  label: string;
  action: Action;
}

/** A card, in words and choices. What those cannot do is left to a page. */
export interface Rendered {
  lines?: string[];
  choices?: Choice[];
  /** The page that shows the conversation, with this card on it. */
  needsPage?: boolean;
  /** A page of its own, instead. */
  path?: string;
}

export const ON_THE_PAGE: Rendered = { needsPage: true };

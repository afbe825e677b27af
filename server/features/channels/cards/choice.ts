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

/** The detail that was asked for, to book a place that they picked from message `ofSeq`. */
export interface Question {
  place: Place;
  detail: "name" | "email";
  ofSeq: number;
  /** They have written something else since, which may have been a change of mind. */
  isInterrupted?: boolean;
}

export type Action =
  /** As if they had typed its label. */
  | { kind: "say" }
  | { kind: "show"; content: string; card: Card }
  | { kind: "book"; place: Place }
  | { kind: "move"; bookingId: string; start: string }
  | { kind: "cancel"; bookingId: string }
  | { kind: "keep" }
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

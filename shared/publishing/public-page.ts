// What the server tells an agent's public pages, and what the embed loader and its frame tell each other.
import type { Agent } from "@/shared/contracts/agents/agents";
import type { Marketing } from "@/shared/contracts/publishing";
import type { Labels } from "@/shared/labels/labels";

export const embedPath = (agentId: string) => `/embed/${agentId}`;

/** Unless the owner has written another. */
export const pageTitleOf = ({ name }: { name: string }) => `${name} | AI Agent`;

/** What the agent has to show besides its chat. */
export interface Offers {
  booking: boolean;
  products: boolean;
  policies: boolean;
}

export type Pixels = Pick<Marketing, "googleAnalyticsId" | "metaPixelId">;

export type AgentPageData = {
  agent: Agent;
  labels?: Labels;
  pixels?: Pixels;
  /** Given only where tax goes on top of prices: the rate of whatever has none of its own. */
  addedTaxRate?: number;
} & (
  | { page: "chat" | "embed"; offers: Offers }
  | { page: "unsubscribe"; isDone: boolean }
  | {
      page: "book" | "reschedule" | "waitlist" | "confirm" | "product" | "order" | "membership";
      id: string;
    }
);

/** There is none for an address that the server doesn't know. */
export type PageData =
  | AgentPageData
  /** An order that has outlived its agent. */
  | { page: "receipt"; id: string; sellerName: string }
  | { page: "denied" }
  | null;

export interface WidgetSettings {
  agentId: string;
  path: string;
  colors: { fill: string; text: string };
  /** `unread` has a `{count}` slot. */
  labels: { open: string; close: string; unread: string };
  /** Origins, perhaps with a `*.`. While there are none, any site will do. */
  allowedSites: string[];
}

/** The host page keeps the frame's storage, since browsers block or clear a frame's own. */
export type Kept = Record<string, string>;

export type ToFrame =
  | { type: "start"; kept: Kept; query: string; isBubble: boolean; isOpen: boolean }
  | { type: "toggle"; isOpen: boolean }
  /** Another tab changed one key, or, without `changed`, perhaps any. */
  | { type: "kept"; kept: Kept; changed?: string };

export type FromFrame =
  | { type: "ready" }
  | { type: "close" }
  | { type: "keep"; kept: Kept; changed: string }
  | { type: "unread"; count: number };

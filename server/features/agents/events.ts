import { defineEvent } from "@/server/platform/platform";
import type { NotificationType } from "@/shared/contracts/notifications/notifications";

/** Any feature's way to put a notification in front of an agent's team. */
export const teamNotice = defineEvent<{
  agentId: string;
  /** The chat that a click on it opens. */
  conversationId?: string;
  type: NotificationType;
  /** Names the occasion. Each member is told once for each key. */
  key: string;
  /** Our own words. Nothing about a visitor belongs in an event. */
  title: string;
  message: string;
}>("agent.team-notice");

/** The same, for a fault that only the server's operator can mend. */
export const operatorNotice = defineEvent<{
  type: NotificationType;
  key: string;
  title: string;
  message: string;
}>("agent.operator-notice");

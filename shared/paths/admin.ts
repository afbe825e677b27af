import type {
  Notification,
  NotificationType,
} from "@/shared/contracts/notifications/notifications";
import { PLANS_PATH } from "@/shared/plans/allowances";

export const CREATE_AGENT_PATH = "/admin/dashboard/create-bot";
export const CLAIM_AGENT_PATH = "/admin/claim-agent";
export const ALL_AGENTS_PATH = "/admin/all-ai-frontdesks";
export const TEAM_PATH = "/admin/account/team";
export const CONNECT_EXTENSION_PATH = "/admin/connect-extension";
export const EXTENSION_PATH = "/admin/extension";
export const GO_LIVE_PATH = "/admin/operator/go-live";
export const GET_STARTED_PATH = "/admin/get-started";
export const OVERVIEW_PATH = "/admin/dashboard/overview";
export const APPEARANCE_PATH = "/admin/dashboard/appearance";
export const BRAIN_PATH = "/admin/dashboard/brain";
export const BUSINESS_DETAILS_PATH = "/admin/dashboard/business-details";
export const REVIEW_PATH = "/admin/dashboard/review";
export const UNANSWERED_PATH = "/admin/dashboard/unanswered";
export const CHECKS_PATH = "/admin/dashboard/checks";
export const AI_MODEL_PATH = "/admin/dashboard/ai-model";
export const VOICE_PATH = "/admin/dashboard/voice";
export const WELCOME_PATH = "/admin/dashboard/welcome";
export const PROMPTS_PATH = "/admin/dashboard/prompts";
export const EMBED_PATH = "/admin/dashboard/embed";
export const CUSTOM_DOMAIN_PATH = "/admin/dashboard/custom-domain";
export const MARKETING_PATH = "/admin/dashboard/marketing";
export const CHAT_LOGS_PATH = "/admin/crm/chat-logs";
export const CHANNELS_PATH = "/admin/crm/channels";
export const CHANNEL_SIGN_IN_PATH = "/admin/channel-sign-in";
export const LEADS_PATH = "/admin/crm/leads";
export const QUALIFICATION_PATH = "/admin/crm/lead-qualification";
export const SUPPORT_PATH = "/admin/support";
export const NOTIFICATIONS_PATH = "/admin/notifications";
export const NOTIFICATION_SETTINGS_PATH = "/admin/notification-settings";

export const clientPath = (leadId: string) => `${LEADS_PATH}/${leadId}`;

/** Any admin address may carry `?agent=`, which makes that agent the active one. */
export const forAgent = (path: string, agentId: string, params: Record<string, string> = {}) =>
  `${path}?${new URLSearchParams({ ...params, agent: agentId }).toString()}`;

/** Loading an admin address with `?team=` makes that team the active one. */
export const forTeam = (path: string, teamId: string) => `${path}?team=${teamId}`;

const SCREEN_FOR: Record<NotificationType, string> = {
  chat: CHAT_LOGS_PATH,
  message: CHAT_LOGS_PATH,
  booking: "/admin/calendar/manage",
  calendar: "/admin/calendar/manage",
  commerce: "/admin/commerce/orders",
  product: "/admin/commerce/manage",
  payment: "/admin/business/payments",
  income: "/admin/business/income",
  model: AI_MODEL_PATH,
  check: CHECKS_PATH,
  price: REVIEW_PATH,
  brain: BRAIN_PATH,
  invite: TEAM_PATH,
  plan: PLANS_PATH,
  support: SUPPORT_PATH,
  webhook: "/admin/account/webhooks",
};

/** Where a click on a notification leads. An extension may be sent a type that is newer than it. */
export function notificationPath({
  type,
  agentId,
  conversationId,
}: Pick<Notification, "type" | "agentId" | "conversationId">) {
  const screen = SCREEN_FOR[type] ?? NOTIFICATIONS_PATH;
  return agentId
    ? forAgent(screen, agentId, conversationId ? { chat: conversationId } : {})
    : screen;
}

/** The same from a push or a mail, marking it read on the way. A thread does that by itself. */
export function notificationLink(notification: Notification) {
  const path = notificationPath(notification);
  if (notification.conversationId) return path;
  const query = new URLSearchParams([
    ["read", notification.notificationId],
    ["then", path],
  ]);
  // It can be marked only from its own team.
  if (notification.agentId) query.set("team", notification.teamId);
  return `${NOTIFICATIONS_PATH}?${query.toString()}`;
}
export const KEYS_PATH = "/admin/account/keys";

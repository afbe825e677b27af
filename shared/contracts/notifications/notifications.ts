import { z } from "zod";
import { defineContract, defineListContract } from "../contract";
import { flag, id, instant, nothing } from "../fields";

export const notificationTypeSchema = z.enum([
  "booking",
  "calendar",
  "commerce",
  "invite",
  "chat",
  "message",
  "product",
  "payment",
  "income",
  "brain",
  "model",
  "check",
  "price",
  "plan",
  "support",
  "webhook",
]);
export type NotificationType = z.output<typeof notificationTypeSchema>;

export const notificationSchema = z.object({
  notificationId: id,
  teamId: id,
  /** An invitation has no agent. */
  agentId: id.nullable(),
  agentName: z.string().nullable(),
  type: notificationTypeSchema,
  /** Who did what: "Sam asked for a person". */
  title: z.string(),
  message: z.string(),
  conversationId: id.nullable(),
  /** Moves forward when a conversation's one notification is renewed. */
  createdDate: instant,
  unread: z.boolean(),
});
export type Notification = z.output<typeof notificationSchema>;

declare module "../live" {
  interface LiveEvents {
    notification: Notification;
    /** This member read something, here or on another device. */
    notificationsRead: Record<string, never>;
    /** What this person has not read changed, in any of their teams. A key never hears it. */
    unreadChanged: Record<string, never>;
  }
}

export const listNotificationsContract = defineListContract({
  path: "client/getnotifications",
  access: "member",
  summary:
    "The caller's notifications in this team, or in all of theirs. A key sees only its own team's",
  input: z.object({
    teamId: id.optional(),
    unreadOnly: flag.optional(),
    allTeams: flag.optional(),
  }),
  row: notificationSchema,
});

export const unreadCountContract = defineContract({
  method: "GET",
  path: "client/getUnreadCount",
  access: "member",
  summary:
    "Unread notifications in this team and in each other that has any: one a conversation at most",
  input: z.object({}),
  output: z.object({
    unread: z.number(),
    otherTeams: z.array(z.object({ teamId: id, unread: z.number() })),
  }),
});

export const markNotificationReadContract = defineContract({
  method: "POST",
  path: "client/markNotificationRead",
  access: "member",
  summary: "Mark one notification read",
  input: z.object({ notificationId: id }),
  output: nothing,
});

export const markAllNotificationsReadContract = defineContract({
  method: "POST",
  path: "client/markAllNotificationsRead",
  access: "member",
  summary: "Mark all of the caller's notifications in this team read",
  input: z.object({}),
  output: nothing,
});

const chosenTypes = z.array(notificationTypeSchema).overwrite((types) => [...new Set(types)]);

/** The types that reach a member by each channel. The list and the badge have them all. */
const choicesSchema = z.object({ desktop: chosenTypes, phone: chosenTypes, mail: chosenTypes });
export type Choices = z.output<typeof choicesSchema>;

export const notificationChoicesContract = defineContract({
  method: "GET",
  path: "client/getNotificationChoices",
  access: "member",
  summary: "Which types of notification reach the caller by desktop, phone and mail",
  input: z.object({}),
  output: choicesSchema,
});

export const saveNotificationChoicesContract = defineContract({
  method: "POST",
  path: "client/updateNotificationChoices",
  access: "member",
  needsDashboardSession: true,
  summary: "Change the caller's choices. A channel that is left out keeps its own",
  input: choicesSchema.partial(),
  output: choicesSchema,
});

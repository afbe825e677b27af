import { z } from "zod";
import { defineContract } from "./contract";
import { conversationKey, messageSchema, newMessage, seq } from "./conversations/conversations";
import { id, instant, nothing, ofAgent } from "./fields";
import { bookingKey } from "./scheduling/bookings";

const fieldSchema = z.object({
  name: z.string(),
  label: z.string(),
  hint: z.string().optional(),
  /** It is never shown again. */
  isSecret: z.boolean().optional(),
  /** Most owners leave it empty, so it is folded away. */
  isAdvanced: z.boolean().optional(),
});

const setUpSchema = z.object({
  summary: z.string(),
  /** What the owner does at the provider, to get the fields. */
  steps: z.array(z.string()),
  fields: z.array(fieldSchema),
  /** The providers at which the owner can sign in, instead of typing a secret. */
  signIns: z.array(z.string()).optional(),
  /** What they do there afterwards, with the address that we then give. */
  laterSteps: z.array(z.string()).optional(),
});
export type SetUp = z.output<typeof setUpSchema>;

const kindSchema = z.object({ kind: z.string(), title: z.string(), setUp: setUpSchema });
export type ChannelKind = z.output<typeof kindSchema>;

const connectionSchema = z.object({
  channelId: id,
  kind: z.string(),
  /** The address, number or handle that customers write to. */
  label: z.string(),
  /** The agent only drafts, and a teammate sends. */
  isDrafted: z.boolean(),
  /** Why it has stopped, and how to mend it. */
  fault: z.string().nullable(),
  /** Its fields, without the secret ones. */
  settings: z.record(z.string(), z.string()),
  /** What the provider must be given, if it calls this server. */
  webhook: z.object({ url: z.string(), verifyToken: z.string().nullable() }).nullable(),
  lastHeardDate: instant.nullable(),
});
export type Connection = z.output<typeof connectionSchema>;

const checkSchema = z.object({ title: z.string(), problem: z.string().optional() });
export type Check = z.output<typeof checkSchema>;

const deliveryStateSchema = z.enum(["failed", "waiting", "sent", "delivered", "read"]);
/** From the worst to the best. */
export const DELIVERY_STATES = deliveryStateSchema.options;
export type DeliveryState = z.output<typeof deliveryStateSchema>;

const threadSchema = z.object({
  /** The address or number that they write from, if the channel gives one. */
  address: z.string().nullable(),
  isDrafted: z.boolean(),
  /** Why nothing can be sent now. */
  obstacle: z.string().nullable(),
  /** When the provider stops taking replies, unless they write again. */
  replyByDate: instant.nullable(),
  draft: z.object({ content: z.string(), hasCards: z.boolean() }).nullable(),
  /** The team's and the agent's messages after this one have yet to leave. */
  preparedSeq: z.number(),
  /** Of the latest 200 that were to be sent. */
  deliveries: z.array(
    z.object({ seq: z.number(), state: deliveryStateSchema, cause: z.string().nullable() }),
  ),
  /** A client whose details they gave, and who they have not proved to be. */
  claimedLead: z.object({ leadId: id, name: z.string() }).nullable(),
});
export type ChannelThread = z.output<typeof threadSchema>;

declare module "./live" {
  interface LiveEvents {
    channelsUpdated: { agentId: string };
  }
}

const connectionKey = z.object({ channelId: id });

export const listChannelsContract = defineContract({
  method: "GET",
  path: "channel/list",
  access: "admin",
  summary: "The kinds of channel with their set-up, and those that an agent has connected",
  input: ofAgent,
  output: z.object({ kinds: z.array(kindSchema), connections: z.array(connectionSchema) }),
});

export const connectChannelContract = defineContract({
  method: "POST",
  path: "channel/connect",
  access: "admin",
  summary: "Try an account's details and connect it. Connecting the same account again mends it",
  input: ofAgent.extend({
    kind: z.string().max(40),
    settings: z.record(z.string().max(40), z.string().trim().max(2000)),
  }),
  example: { settings: {} },
  output: connectionSchema,
});

export const startChannelSignInContract = defineContract({
  method: "POST",
  path: "channel/startSignIn",
  access: "admin",
  summary: "The address at which to approve a connection, for a channel with `signIns`",
  input: connectChannelContract.input.extend({ provider: z.string().max(40) }),
  example: { settings: {} },
  output: z.object({ authUrl: z.string() }),
});

export const finishChannelSignInContract = defineContract({
  method: "POST",
  path: "channel/finishSignIn",
  access: "admin",
  summary: "Connect the account with the code that its provider sent the owner back with",
  input: z.object({ code: z.string().min(1).max(8000), state: z.string().min(1).max(200) }),
  output: connectionSchema.extend({ agentId: id }),
});

export const checkChannelContract = defineContract({
  method: "POST",
  path: "channel/check",
  access: "admin",
  summary: "Test each step of a connection's set-up",
  input: connectionKey,
  output: z.array(checkSchema),
});

export const updateChannelContract = defineContract({
  method: "POST",
  path: "channel/update",
  access: "admin",
  summary: "Choose whether the agent answers by itself, or drafts for a teammate to send",
  input: connectionKey.extend({ isDrafted: z.boolean() }),
  output: nothing,
});

export const disconnectChannelContract = defineContract({
  method: "POST",
  path: "channel/disconnect",
  access: "admin",
  summary: "Forget a connection's credentials. Its conversations stay",
  input: connectionKey,
  output: nothing,
});

export const channelThreadContract = defineContract({
  method: "GET",
  path: "channel/thread",
  access: "member",
  summary: "What became of a conversation's replies on its channel. Null for the web chat",
  input: conversationKey,
  output: threadSchema.nullable(),
});

export const resendContract = defineContract({
  method: "POST",
  path: "channel/resend",
  access: "member",
  summary: "Try again to deliver a reply that failed",
  input: conversationKey.extend({ seq }),
  output: nothing,
});

export const sendDraftContract = defineContract({
  method: "POST",
  path: "channel/sendDraft",
  access: "member",
  summary: "Reply with the agent's draft, in these words, and with its times or links",
  input: newMessage,
  output: messageSchema,
});

export const discardDraftContract = defineContract({
  method: "POST",
  path: "channel/discardDraft",
  access: "member",
  summary: "Drop the agent's draft",
  input: conversationKey,
  output: nothing,
});

export const joinLeadContract = defineContract({
  method: "POST",
  path: "channel/joinLead",
  access: "member",
  summary:
    "Say who someone on a channel is, which lets them see and change that client's bookings. Without `leadId` they become a new lead",
  input: conversationKey.extend({ leadId: id.optional() }),
  output: z.object({ leadId: id }),
});

export const textReminderContract = defineContract({
  method: "GET",
  path: "channel/textReminder",
  access: "visitor",
  summary: "Whether a reminder of this booking can be texted, or has been asked for",
  input: bookingKey,
  output: z.object({ state: z.enum(["unavailable", "offered", "asked"]) }),
});

export const askForTextContract = defineContract({
  method: "POST",
  path: "channel/askForText",
  access: "visitor",
  summary: "The guest agrees to be texted a reminder of this booking, at this number",
  input: bookingKey.extend({ phone: z.string().trim().min(1, "Give your mobile number.").max(40) }),
  output: nothing,
});

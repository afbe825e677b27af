import { z } from "zod";
import { defineContract, defineListContract } from "./contract";
import { emailAddress, id, instant, nothing, orBlank, searchText } from "./fields";
import { mudraName, offerSchema } from "./plans";

declare module "./live" {
  interface LiveEvents {
    /** The team's plan, trial, subscription or granted credits changed. */
    planUpdated: Record<string, never>;
  }
}

/** Each may only repeat the caller's own team. */
const ownTeam = { teamId: orBlank(id), adminId: orBlank(id), clientId: orBlank(id) };
const forOwner = { access: "owner", needsDashboardSession: true } as const;

const subscriptionSchema = z.object({
  planId: z.string(),
  price: z.object({ minor: z.int(), currency: z.string() }),
  /** `overdue` keeps the plan while Stripe tries again. `unpaid` does not. */
  status: z.enum(["active", "overdue", "unpaid"]),
  renewsAt: z.iso.datetime(),
  /** Set once it is cancelled. */
  endsAt: z.iso.datetime().nullable(),
  /** Set while a switch to this plan waits for its payment. */
  pendingPlanId: z.string().optional(),
});
export type Subscription = z.output<typeof subscriptionSchema>;

const teamPlansSchema = offerSchema.extend({
  planId: z.string(),
  /** The operator's own team, which the free plan does not limit. */
  isOnTheHouse: z.boolean(),
  trialUsed: z.boolean(),
  /** Set while a trial runs. */
  trialEndsAt: instant.nullable(),
  subscription: subscriptionSchema.nullable(),
  canPay: z.boolean(),
  /** Stripe knows the team, so its portal can be opened. */
  hasPortal: z.boolean(),
});
export type TeamPlans = z.output<typeof teamPlansSchema>;

export const getPlansContract = defineContract({
  method: "GET",
  path: "client/getPlans",
  access: "member",
  summary: "The plans, and which of them the team is on",
  input: z.object({ ...ownTeam, mudraName }),
  output: teamPlansSchema,
});

const trialCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z0-9-]{4,40}$/, "A code has 4 to 40 letters, digits and hyphens.");

export const startTrialContract = defineContract({
  ...forOwner,
  method: "POST",
  path: "product/startTrialWithCode",
  summary: "Start the team's one trial. A code sets its plan and length",
  input: z.object({ ...ownTeam, mudraName, code: orBlank(trialCode) }),
  output: teamPlansSchema,
});

export const changePlanContract = defineContract({
  ...forOwner,
  method: "POST",
  path: "product/subscribeOrChangePlan",
  summary: "Subscribe or switch, paying at `checkoutUrl` if there is one. The free plan cancels",
  input: z.object({
    ...ownTeam,
    mudraName,
    planId: z.string().max(100),
    paymentMethod: orBlank(z.enum(["stripe", "card"], "Plans are paid through Stripe.")),
  }),
  example: { planId: "solo" },
  output: z.object({ checkoutUrl: z.string().nullable() }),
});

export const refreshPlanContract = defineContract({
  ...forOwner,
  method: "POST",
  path: "billing/refresh",
  summary: "Ask Stripe about the team's subscription now",
  input: z.object({}),
  output: teamPlansSchema,
});

export const billingPortalContract = defineContract({
  ...forOwner,
  method: "GET",
  path: "product/createBillingSession",
  summary: "A short-lived link to Stripe's portal, for invoices and payment methods",
  input: z.object(ownTeam),
  output: z.object({ url: z.string() }),
});

const line = (most: number) => z.string().trim().max(most).default("");

export const billingDetailsSchema = z.object({
  name: z.string().trim().min(1, "Name is required").max(150),
  email: emailAddress,
  line1: line(200),
  line2: line(200),
  city: line(100),
  state: line(100),
  postalCode: line(20),
  country: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^([A-Z]{2})?$/, "Give the country's two-letter code, such as US.")
    .default(""),
  taxId: line(40),
});
export type BillingDetails = z.output<typeof billingDetailsSchema>;

export const billingDetailsContract = defineContract({
  ...forOwner,
  method: "GET",
  path: "billing/getDetails",
  summary: "Whom invoices are addressed to",
  input: z.object({}),
  output: billingDetailsSchema.nullable(),
});

export const saveBillingDetailsContract = defineContract({
  ...forOwner,
  method: "POST",
  path: "client/updateClientBillingDetails",
  summary: "Set whom invoices are addressed to",
  input: z.object({ ...ownTeam, billingDetails: billingDetailsSchema }),
  example: { billingDetails: { name: "Harbour Pottery", email: "accounts@example.com" } },
  output: billingDetailsSchema,
});

export const billingMethodsContract = defineContract({
  ...forOwner,
  method: "GET",
  path: "billing/getMethods",
  summary: "The payment methods that Stripe holds for the team",
  input: z.object({}),
  output: z.array(z.object({ billingMethod: z.string(), label: z.string(), isInUse: z.boolean() })),
});

export const saveBillingMethodContract = defineContract({
  ...forOwner,
  method: "POST",
  path: "client/updateClientBillingMethod",
  summary: "Choose which of the team's saved payment methods pays for its plan",
  input: z.object({ ...ownTeam, billingMethod: z.string().max(255) }),
  output: nothing,
});

/** A null limit is none. */
const meter = z.object({ used: z.int(), limit: z.int().nullable() });
export type Meter = z.output<typeof meter>;

const usageSchema = z.object({
  isBillingOn: z.boolean(),
  planName: z.string(),
  credits: meter.extend({ grantedLeft: z.int(), resetsAt: instant }),
  agents: meter,
  /** Each open invitation holds a place too. */
  members: meter.extend({ invited: z.int() }),
  videos: meter,
  /** In UTC. A count is null before the first that was taken. */
  days: z.array(
    z.object({
      date: z.iso.date(),
      credits: z.int(),
      agents: z.int().nullable(),
      members: z.int().nullable(),
      videos: z.int().nullable(),
    }),
  ),
});
export type Usage = z.output<typeof usageSchema>;

export const teamUsageContract = defineContract({
  method: "GET",
  path: "client/getTeamUsage",
  access: "member",
  summary: "The team's credits, agents, members and videos: now, and on each of the last days",
  input: z.object({
    ...ownTeam,
    days: z.coerce.number<number>().int().min(1).max(366).default(30),
  }),
  output: usageSchema,
});

const trialCodeSchema = z.object({
  code: trialCode,
  planId: z.string().max(100),
  days: z.int().min(1).max(3650),
  mostUses: z.int().min(1).max(1_000_000),
});
export type NewTrialCode = z.output<typeof trialCodeSchema>;

export const billingSetUpContract = defineContract({
  method: "GET",
  path: "operator/getBilling",
  access: "operator",
  summary: "The settings that billing lacks, the credit packs and the trial codes",
  input: z.object({}),
  output: z.object({
    missingSettings: z.array(z.string()),
    webhookUrl: z.string(),
    creditPacks: z.array(z.object({ type: z.string(), credits: z.int() })),
    trialCodes: z.array(trialCodeSchema.extend({ uses: z.int() })),
  }),
});
export type BillingSetUp = z.output<typeof billingSetUpContract.output>;

export const addTrialCodeContract = defineContract({
  method: "POST",
  path: "operator/addTrialCode",
  access: "operator",
  summary: "Make a trial code",
  input: trialCodeSchema,
  example: { code: "LAUNCH", planId: "solo" },
  output: nothing,
});

export const removeTrialCodeContract = defineContract({
  method: "POST",
  path: "operator/removeTrialCode",
  access: "operator",
  summary: "Withdraw a trial code. The trials that it began go on",
  input: z.object({ code: trialCode }),
  example: { code: "LAUNCH" },
  output: nothing,
});

const billedTeamSchema = z.object({
  teamId: id,
  name: z.string(),
  ownerEmail: z.string(),
  planName: z.string(),
  isOnTrial: z.boolean(),
  creditsLeft: z.int().nullable(),
});
export type BilledTeam = z.output<typeof billedTeamSchema>;

export const listBilledTeamsContract = defineListContract({
  path: "operator/listTeams",
  access: "operator",
  summary:
    "Every team that has an owner, with its plan and credits. `search` reads names and owners' addresses",
  input: z.object({ search: searchText }),
  row: billedTeamSchema,
});

export const grantCreditsContract = defineContract({
  method: "POST",
  path: "client/creditTokens",
  access: "operator",
  summary: "Give a team the credit pack that the plans file names `type`",
  input: z.object({ teamId: id, type: z.string().max(100) }),
  output: z.object({ credits: z.int() }),
});

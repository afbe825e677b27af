export type Allowance = "agents" | "members" | "monthlyCredits" | "videos";
export type Extra = "analytics" | "resync" | "webhooks" | "customDomain";

export interface Plan {
  name: string;
  allows: Record<Allowance, number>;
  extras: Extra[];
}

export const PLANS = {
  free: {
    name: "Free",
    allows: { agents: 1, members: 1, monthlyCredits: 100, videos: 1 },
    extras: [],
  },
  solo: {
    name: "Solo",
    allows: { agents: 2, members: 2, monthlyCredits: 2000, videos: 20 },
    extras: ["analytics", "resync", "webhooks"],
  },
  business: {
    name: "Business",
    allows: { agents: 10, members: 10, monthlyCredits: 10_000, videos: 200 },
    extras: ["analytics", "resync", "webhooks", "customDomain"],
  },
} satisfies Record<string, Plan>;

export type PlanId = keyof typeof PLANS;

/** For a team that has no plan. */
export const UNLIMITED: Plan = {
  name: "Unlimited",
  allows: { agents: Infinity, members: Infinity, monthlyCredits: Infinity, videos: Infinity },
  extras: PLANS.business.extras,
};

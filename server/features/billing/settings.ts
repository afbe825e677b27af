import { z } from "zod";

export const billingSettings = z.object({
  STRIPE_BILLING_WEBHOOK_SECRET: z.string().optional(),
});

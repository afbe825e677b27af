import { z } from "zod";
import type { Config } from "@/server/platform/config/config";

/** In the lowest feature, since it opens sign-ups as well as applying the plans. */
export const billingSwitch = z.object({
  BILLING: z.enum(["on", "off"], "must be on or off").default("off"),
});

export const isBillingOn = (config: Config) => config.of(billingSwitch).BILLING === "on";

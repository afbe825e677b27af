import type { Config } from "@/server/platform/config/config";
import { isBillingOn } from "./billing-switch";
import { accountSettings } from "./settings";

/** Whether someone who was never invited may make an account. */
export const areSignUpsOpen = (config: Config) =>
  (config.of(accountSettings).SIGNUPS ??
    (config.isLocal || isBillingOn(config) ? "open" : "invite")) === "open";

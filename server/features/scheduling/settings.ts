import { z } from "zod";
import { oauthAppSettings } from "@/server/features/accounts/oauth-apps";
import { httpUrl, wholeNumber } from "@/server/platform/config/settings";

export const schedulingSettings = oauthAppSettings.extend({
  LIMIT_DAILY_BOOKINGS_PER_IP: wholeNumber(20),
  LIMIT_EVENT_TYPES: wholeNumber(50),
  LIMIT_ICALENDAR_ADDRESSES: wholeNumber(5),
  LIMIT_ICALENDAR_MB: wholeNumber(10),

  GOOGLE_CALENDAR_URL: httpUrl.default("https://www.googleapis.com/calendar/v3"),
  MICROSOFT_GRAPH_URL: httpUrl.default("https://graph.microsoft.com/v1.0"),

  ZOHO_CLIENT_ID: z.string().optional(),
  ZOHO_CLIENT_SECRET: z.string().optional(),
  ZOHO_ACCOUNTS_URL: httpUrl.default("https://accounts.zoho.com"),
  /** Unset, it is the one in the account's own data centre. */
  ZOHO_CALENDAR_URL: httpUrl.optional(),
});
export type SchedulingSettings = z.output<typeof schedulingSettings>;

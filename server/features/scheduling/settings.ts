import { z } from "zod";
import { httpUrl, wholeNumber } from "@/server/platform/config/settings";

export const schedulingSettings = z.object({
  LIMIT_DAILY_BOOKINGS_PER_IP: wholeNumber(20),
  LIMIT_EVENT_TYPES: wholeNumber(50),
  LIMIT_ICALENDAR_ADDRESSES: wholeNumber(5),
  LIMIT_ICALENDAR_MB: wholeNumber(10),

  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  GOOGLE_AUTH_URL: httpUrl.default("https://accounts.google.com/o/oauth2/v2/auth"),
  GOOGLE_TOKEN_URL: httpUrl.default("https://oauth2.googleapis.com/token"),
  GOOGLE_CALENDAR_URL: httpUrl.default("https://www.googleapis.com/calendar/v3"),

  MICROSOFT_CLIENT_ID: z.string().optional(),
  MICROSOFT_CLIENT_SECRET: z.string().optional(),
  MICROSOFT_OAUTH_URL: httpUrl.default("https://login.microsoftonline.com/common/oauth2/v2.0"),
  MICROSOFT_GRAPH_URL: httpUrl.default("https://graph.microsoft.com/v1.0"),

  ZOHO_CLIENT_ID: z.string().optional(),
  ZOHO_CLIENT_SECRET: z.string().optional(),
  ZOHO_ACCOUNTS_URL: httpUrl.default("https://accounts.zoho.com"),
  /** Unset, it is the one in the account's own data centre. */
  ZOHO_CALENDAR_URL: httpUrl.optional(),
});
export type SchedulingSettings = z.output<typeof schedulingSettings>;

export const MANAGE_CALENDAR_PATH = "/admin/calendar/manage";
export const EVENT_TYPE_PATH = "/admin/calendar/add";
export const STAFF_PATH = "/admin/calendar/diary";
export const MEETINGS_PATH = "/admin/calendar/meetings";
export const CALENDAR_EMAIL_PATH = "/admin/calendar/email";

/** Where each provider sends the owner back to. */
export const OAUTH_RETURN_PATHS = {
  google: "/google-auth-proxy",
  microsoft: "/calendar-sync-success",
  zoho: "/calendar-sync-success",
};

export const bookingPagePath = (agentId: string, eventTypeId?: string) =>
  `/book/${agentId}${eventTypeId ? `?event=${eventTypeId}` : ""}`;

/** The token is in the fragment, which no server logs and no referrer carries. */
export const manageBookingPath = (bookingId: string, manageToken?: string) =>
  `/reschedule/${bookingId}${manageToken ? `#token=${manageToken}` : ""}`;

/** It is under `/book`, since a new first segment might be an agent's username already. */
export const waitlistPath = (entryId: string, entryToken?: string) =>
  `/book/waitlist/${entryId}${entryToken ? `#token=${entryToken}` : ""}`;

/** Where someone says yes to a time that their assistant has held. */
export const confirmHoldPath = (bookingId: string, manageToken?: string) =>
  `/book/confirm/${bookingId}${manageToken ? `#token=${manageToken}` : ""}`;

export const unsubscribePath = (token: string) => `/book/unsubscribe/${token}`;

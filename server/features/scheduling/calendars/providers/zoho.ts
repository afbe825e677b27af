import { z } from "zod";
import { DAY_MS, fromIsoDate, instantAt, type Span } from "@/shared/booking/time";
import { invalidInput } from "@/shared/errors";
import type { SchedulingSettings } from "../../settings";
import {
  assertOk,
  bookingIdIn,
  isGone,
  type Meeting,
  type Provider,
  providerFailed,
  readJson,
} from "../provider";

const DATA_CENTRE = /^https:\/\/accounts\.(zoho\.(com|eu|in|com\.au|jp|sa|com\.cn)|zohocloud\.ca)$/;
const LONGEST_RANGE_MS = 30 * DAY_MS;

/** The name comes from the browser, and the host that it names receives our client secret. */
function checkDataCentre(settings: SchedulingSettings, named = settings.ZOHO_ACCOUNTS_URL) {
  if (named === settings.ZOHO_ACCOUNTS_URL || DATA_CENTRE.test(named)) return named;
  throw invalidInput("That is not one of Zoho's account servers.");
}

/** "20270314", or "20270314T090000" with "Z" or "+0530". */
const STAMP = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)(Z|[+-]\d{4})|Z)?$/;
const toStamp = (instant: number | Date) =>
  new Date(instant).toISOString().replace(/[-:]|\.\d+/g, "");

function fromStamp(stamp: string, zone: string) {
  const date = stamp.replace(STAMP, "$1-$2-$3");
  return stamp.includes("T")
    ? Date.parse(stamp.replace(STAMP, `${date}T$4:$5:$6$7`))
    : instantAt(fromIsoDate(date), "00:00", zone);
}

const calendarsSchema = z.object({
  calendars: z.array(z.object({ uid: z.string(), isdefault: z.boolean().optional() })),
});
const savedSchema = z.object({
  events: z.tuple([z.object({ uid: z.string(), etag: z.coerce.string() })], z.unknown()),
});
const listSchema = z.object({
  events: z.array(
    z.union([
      z.object({
        uid: z.string(),
        title: z.string().optional(),
        transparency: z.number().optional(),
        dateandtime: z.object({ start: z.string().regex(STAMP), end: z.string().regex(STAMP) }),
      }),
      // What an empty range holds.
      z.object({ message: z.string().regex(/no events/i) }),
    ]),
  ),
});

/** Zoho has no key against a repeated creation, so the title carries the booking's id. */
const toEvent = ({ summary, bookingId, start, end, description, location }: Meeting) => ({
  title: `${summary} [${bookingId}]`,
  dateandtime: { start: toStamp(start), end: toStamp(end), timezone: "UTC" },
  // The event travels in the address, which cannot be long.
  description: description.slice(0, 500).replace(/\p{Surrogate}$/u, ""),
  location,
});

export const zoho: Provider = {
  app: (settings, accountsServer) => ({
    clientId: settings.ZOHO_CLIENT_ID,
    clientSecret: settings.ZOHO_CLIENT_SECRET,
    authUrl: `${settings.ZOHO_ACCOUNTS_URL}/oauth/v2/auth`,
    tokenUrl: `${checkDataCentre(settings, accountsServer)}/oauth/v2/token`,
    authParams: {
      scope: "ZohoCalendar.calendar.ALL,ZohoCalendar.event.ALL",
      access_type: "offline",
      prompt: "consent",
    },
  }),

  open(api, settings, accountsServer) {
    const base =
      settings.ZOHO_CALENDAR_URL ??
      `${checkDataCentre(settings, accountsServer).replace("accounts.", "calendar.")}/api/v1`;

    async function findEventsUrl() {
      const { calendars } = await readJson(await api(`${base}/calendars`), calendarsSchema);
      const calendar = calendars.find(({ isdefault }) => isdefault) ?? calendars[0];
      if (!calendar) throw providerFailed("That Zoho account has no calendar.");
      return `${base}/calendars/${encodeURIComponent(calendar.uid)}/events`;
    }

    async function list(eventsUrl: string, { start, end }: Span) {
      const found = [];
      for (let from = start; from < end; from += LONGEST_RANGE_MS) {
        const range = JSON.stringify({
          start: toStamp(from),
          end: toStamp(Math.min(end, from + LONGEST_RANGE_MS)),
        });
        const { events } = await readJson(
          await api(eventsUrl, { query: { range, byinstance: "true" } }),
          listSchema,
        );
        found.push(...events.filter((event) => "uid" in event));
      }
      return found;
    }

    /** A change must quote the event's current tag. */
    async function findCurrent(uid: string) {
      const url = `${await findEventsUrl()}/${encodeURIComponent(uid)}`;
      const response = await api(url);
      return isGone(response)
        ? undefined
        : { url, etag: (await readJson(response, savedSchema)).events[0].etag };
    }

    return {
      listBusy: async (range, zone) =>
        (await list(await findEventsUrl(), range))
          .filter(({ transparency }) => transparency !== 1)
          .map(({ title, dateandtime }) => {
            const [start, end] = [
              fromStamp(dateandtime.start, zone),
              fromStamp(dateandtime.end, zone),
            ];
            const isOneDate =
              dateandtime.end === dateandtime.start && !dateandtime.start.includes("T");
            return {
              start,
              end: isOneDate ? start + DAY_MS : end,
              bookingId: bookingIdIn(title?.slice(-38)),
            };
          }),

      async create(meeting) {
        const eventsUrl = await findEventsUrl();
        const nearby = await list(eventsUrl, {
          start: +meeting.start - DAY_MS,
          end: +meeting.end + DAY_MS,
        });
        const earlier = nearby.find(({ title }) => title?.includes(meeting.bookingId));
        if (earlier) return { externalId: earlier.uid };
        const query = { eventdata: JSON.stringify(toEvent(meeting)) };
        return {
          externalId: (await readJson(await api(eventsUrl, { method: "POST", query }), savedSchema))
            .events[0].uid,
        };
      },

      async move(uid, meeting) {
        const current = await findCurrent(uid);
        if (!current) return undefined;
        const { url, etag } = current;
        assertOk(
          await api(url, {
            method: "PUT",
            headers: { etag },
            query: { eventdata: JSON.stringify({ ...toEvent(meeting), etag }) },
          }),
        );
        return { externalId: uid };
      },

      async remove(uid) {
        const current = await findCurrent(uid);
        if (current)
          assertOk(await api(current.url, { method: "DELETE", headers: { etag: current.etag } }));
      },
    };
  },
};

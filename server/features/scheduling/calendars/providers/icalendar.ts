import { outbound } from "@/server/platform/outbound/outbound";
import type { Platform } from "@/server/platform/platform";
import { defineWorker, WorkerLimitError } from "@/server/platform/worker-pool";
import type { Span } from "@/shared/booking/time";
import { schedulingSettings } from "../../settings";
import { AccessRevoked, bookingIdIn, providerFailed } from "../provider";
import type expand from "./expand-icalendar.worker";

const expander = defineWorker<Parameters<typeof expand>[0], ReturnType<typeof expand>>({
  name: "expand-icalendar",
  memoryMb: 512,
  timeoutMs: 15_000,
  idleMs: 120_000,
});

export async function listICalendarBusy(
  { service, config }: Platform,
  url: string,
  range: Span,
  timezone: string,
) {
  const reply = await service(outbound).request(url, {
    maxMb: config.of(schedulingSettings).LIMIT_ICALENDAR_MB,
  });
  // A secret address that was reset is gone for good. A 403 may be only a rate limit.
  if ([401, 404, 410].includes(reply.status)) throw new AccessRevoked();
  if (!reply.ok) throw providerFailed(`The calendar answered with an error (${reply.status}).`);

  const events = await service(expander)
    .run({ text: reply.text(), range, timezone })
    .catch((error: unknown) => {
      throw error instanceof WorkerLimitError
        ? providerFailed("That calendar has too many events to read.")
        : error;
    });
  if (!events)
    throw providerFailed("That address doesn't give an iCalendar (.ics) file that can be read.");
  return events.map(({ uid, ...span }) => ({ ...span, bookingId: bookingIdIn(uid) }));
}

// Someone on a channel makes the calls that the web chat's cards make, and with the same rights.
import type { z } from "zod";
import { wordingIn } from "@/server/features/conversations/agent-turn";
import { buyerRoutes } from "@/server/features/orders/routes";
import { placingRoutes } from "@/server/features/orders/placing/routes";
import { bookingRoutes } from "@/server/features/scheduling/bookings/routes";
import { timetableRoute } from "@/server/features/scheduling/event-types/routes";
import { invoke } from "@/server/platform/calls/invoke";
import type { Route } from "@/server/platform/calls/route";
import type { Platform } from "@/server/platform/platform";
import type { Contract } from "@/shared/contracts/contract";
import { clockAt, dayAt, formatDate } from "@/shared/time/time";
import type { Correspondent } from "../correspondent";
import { listReminded } from "../reminders";

export type Desk = ReturnType<typeof openDesk>;

export function openDesk(platform: Platform, who: Correspondent) {
  const { agent, conversation, actor, identity } = who;
  const routes: Route[] = [...bookingRoutes, ...placingRoutes, ...buyerRoutes, timetableRoute];
  const zone = conversation.timezone ?? agent.timezone;
  // Limits for each network count each person here, since all come from the provider's.
  const source = { ip: identity.id, hostname: new URL(platform.config.PUBLIC_URL).hostname };

  return {
    ...who,
    ...wordingIn(conversation, agent),
    platform,
    zone,
    today: dayAt(platform.now().getTime(), zone),

    async call<C extends Contract>(contract: C, input: z.input<C["input"]>) {
      const route = routes.find((each) => each.contract === contract) as Route<C> | undefined;
      if (!route) throw new Error(`A channel cannot call ${contract.path}.`);
      const { bookingId } = input as { bookingId?: string };
      const reminded =
        bookingId &&
        (await listReminded(platform.db, identity.id)).find(({ id }) => id === bookingId);
      const key = reminded && { manageToken: platform.secrets.unseal(reminded.sealedManageToken) };
      return (await invoke(route, actor, { ...input, ...key }, { platform, source })).result;
    },

    /** An instant, as the diary's calls take it. */
    chosenTime: (start: string) => ({
      start,
      date: formatDate(dayAt(Date.parse(start), zone)),
      startTime: clockAt(Date.parse(start), zone),
      userTimezone: zone,
    }),
  };
}

/** "Fri 5, 9:00 AM": short enough for any channel's button. */
export function labelOfStart({ locale, zone }: Desk, start: string) {
  const say = (parts: Intl.DateTimeFormatOptions) =>
    new Date(start).toLocaleString(locale, { ...parts, timeZone: zone }).replace(/\s/g, " ");
  return `${say({ weekday: "short" })} ${say({ day: "numeric" })}, ${say({ hour: "numeric", minute: "2-digit" })}`;
}

import { useActiveAgent } from "@/components/agents/use-agents";
import { type RefreshOn, useCall } from "@/components/session/queries";
import { useSession } from "@/components/session/session";
import { bookingOrderContract } from "@/shared/contracts/orders/own-orders";
import {
  bookingDetailsContract,
  listBookingsContract,
} from "@/shared/contracts/scheduling/bookings";
import { rescheduleTimesContract, scheduleContract } from "@/shared/contracts/scheduling/slots";
import { sessionsContract } from "@/shared/contracts/scheduling/desk";
import { calendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { repeatDatesContract, seriesContract } from "@/shared/contracts/scheduling/series";
import { listStaffContract } from "@/shared/contracts/scheduling/staff";
import { listWaitlistContract } from "@/shared/contracts/scheduling/waitlist";
import { browserZone } from "@/shared/scheduling/words";
import { type Day, spanOfDays } from "@/shared/time/time";

/** For any call that changes what is booked. */
export const refreshes = [
  sessionsContract,
  listBookingsContract,
  bookingDetailsContract,
  bookingOrderContract,
  listWaitlistContract,
  scheduleContract,
  rescheduleTimesContract,
  repeatDatesContract,
  seriesContract,
];

export const onBookings =
  (agentId: string): RefreshOn =>
  ({ name, payload }) =>
    (name === "bookingsUpdated" || name === "diaryUpdated") && payload.agentId === agentId;

export type Diary = NonNullable<ReturnType<typeof useDiary>["data"]>;

/** The active agent's zone, services and staff, as one query for `Loaded`. */
export function useDiary() {
  const { agentId, name: agentName } = useActiveAgent();
  const { accountId } = useSession().profile;
  const onChange: RefreshOn = ({ name, payload }) =>
    name === "diaryUpdated" && payload.agentId === agentId;
  const settings = useCall(calendarSettingsContract, { agentId }, onChange);
  const staff = useCall(listStaffContract, { agentId }, onChange);

  const named = staff.data?.map((one) => ({ ...one, name: one.name || agentName }));
  return {
    error: settings.error ?? staff.error,
    refetch: () => Promise.all([settings.refetch(), staff.refetch()]),
    data: settings.data &&
      named && {
        agentId,
        zone: settings.data.isSetUp ? settings.data.timezone : browserZone(),
        eventTypes: settings.data.eventTypes,
        offeredLocations: settings.data.offeredLocations,
        /** People and rooms. The owner's own diary goes by the agent's name until it has one. */
        staff: named,
        isSolo: named.every(({ isOwn, kind }) => isOwn || kind === "room"),
        /** Whoever is signed in, if they are on the staff. */
        me: named.find((one) => one.accountId === accountId),
        nameOf: (staffId?: string | null) => named.find((one) => one.staffId === staffId)?.name,
      },
  };
}

export function periodOf({ agentId, zone }: Diary, first: Day, days: number) {
  const { start, end } = spanOfDays(first, days, zone);
  return { agentId, from: new Date(start).toISOString(), to: new Date(end).toISOString() };
}

export function useSessions(period: ReturnType<typeof periodOf>) {
  // An event's tickets are orders.
  return useCall(
    sessionsContract,
    period,
    (event) => event.name === "ordersUpdated" || onBookings(period.agentId)(event),
  );
}

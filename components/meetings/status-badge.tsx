import { Badge } from "@/components/ui/badge";
import type { Booking } from "@/shared/contracts/bookings";

const LOOKS = {
  held: ["Awaiting payment", "warning"],
  cancelled: ["Cancelled", "neutral"],
  completed: ["Completed", "neutral"],
  no_show: ["No-show", "danger"],
} as const;

/** Confirmed is the usual state, and goes without saying. */
export function StatusBadge({ booking: { status, isRescheduleRequested } }: { booking: Booking }) {
  if (status === "confirmed")
    return isRescheduleRequested && <Badge tone="warning">Asked to move</Badge>;
  const [label, tone] = LOOKS[status];
  return <Badge tone={tone}>{label}</Badge>;
}

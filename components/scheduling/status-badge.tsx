import { Badge } from "@/components/ui/badge";
import type { Booking } from "@/shared/contracts/scheduling/bookings";
import { t, translatable } from "@/shared/labels/labels";

const LOOKS = {
  held: [translatable("Awaiting payment"), "warning"],
  cancelled: [translatable("Cancelled"), "neutral"],
  completed: [translatable("Completed"), "neutral"],
  no_show: [translatable("No-show"), "danger"],
} as const;

/** Confirmed is the usual state, and goes without saying. */
export function StatusBadge({ booking }: { booking: Booking }) {
  const { status, isRescheduleRequested, confirmBy } = booking;
  if (status === "held" && confirmBy) return <Badge tone="warning">{t("Not confirmed yet")}</Badge>;
  if (status === "confirmed")
    return isRescheduleRequested && <Badge tone="warning">{t("Asked to move")}</Badge>;
  const [label, tone] = LOOKS[status];
  return <Badge tone={tone}>{t(label)}</Badge>;
}

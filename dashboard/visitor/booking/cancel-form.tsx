import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Callout, Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import type { Booking, BookingKey } from "@/shared/contracts/scheduling/bookings";
import { t } from "@/shared/labels/labels";
import type { Call } from "../caller";
import { DateList, WhichDates } from "../series/series-dates";
import { readBookingOrder } from "../shop/endpoints";
import { useLoad } from "../use-load";
import { cancelBooking } from "./endpoints";
import { describeCancelling, losesSomething } from "@/shared/money/cancelling";

/** The deadline for a refund can pass while this is open. */
const REFRESH_MS = 15_000;

interface Props {
  bookingKey: BookingKey;
  call: Call;
  laterDates: Booking[];
  zone: string;
  onCancelled: () => void;
  children: ReactNode;
}

/** Nobody can confirm until they have been told what becomes of their money. */
export function CancelForm({ bookingKey, call, laterDates, zone, onCancelled, children }: Props) {
  const [andLater, setAndLater] = useState(false);
  const { data: order, error } = useLoad(
    bookingKey.bookingId,
    () => call(readBookingOrder, bookingKey),
    REFRESH_MS,
  );
  const cancelling = useSubmission(() =>
    call(cancelBooking, { ...bookingKey, andLater }).then(onCancelled),
  );
  const aboutMoney = order && describeCancelling(t, order);
  return (
    <form onSubmit={cancelling.onSubmit} className="flex flex-col gap-2">
      {laterDates.length > 0 && <WhichDates andLater={andLater} onChange={setAndLater} />}
      {andLater && (
        <Callout tone="warning">
          <DateList title={t("These are cancelled too")} dates={laterDates} zone={zone} />
        </Callout>
      )}
      {aboutMoney && (
        <Callout tone={losesSomething(order) ? "warning" : undefined}>
          {aboutMoney}{" "}
          {andLater && t("Each later date that is paid for follows the same refund rule.")}
        </Callout>
      )}
      <Failure title={t("Failed to cancel booking")} error={cancelling.error ?? error} />
      <Button
        type="submit"
        variant="danger"
        isBusy={cancelling.isBusy}
        disabled={order === undefined}
      >
        {t("Yes, cancel it")}
      </Button>
      {children}
    </form>
  );
}

import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Callout, ErrorState, Failure, Spinner } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import { bookingPagePath } from "@/shared/booking/paths";
import { nameOfSpan } from "@/shared/booking/words";
import { ApiError } from "@/shared/client/client";
import type { BookingKey } from "@/shared/contracts/bookings";
import type { Call } from "../caller";
import { cancelBooking, readBooking } from "./endpoints";
import { WhenAndWhere } from "./facts";
import { MoveFlow } from "./move-flow";
import { ProveAddress } from "../prove-address";
import { Step } from "../step";
import { useLoad } from "../use-load";

const HEADINGS = {
  held: "Waiting for payment",
  confirmed: "Your booking",
  cancelled: "Booking cancelled",
  completed: "This meeting is over",
  no_show: "This meeting is over",
};

export function ManageBooking({ bookingKey, call }: { bookingKey: BookingKey; call: Call }) {
  const [view, setView] = useState<"booking" | "moving" | "cancelling" | "moved">("booking");
  const [changes, setChanges] = useState(0);
  const {
    data: booking,
    error,
    reload,
  } = useLoad(String(changes), () => call(readBooking, bookingKey));

  function showChanged(next: typeof view) {
    setChanges(changes + 1);
    setView(next);
  }
  const cancelling = useSubmission(() =>
    call(cancelBooking, bookingKey).then(() => showChanged("booking")),
  );

  if (error instanceof ApiError && error.status === 404) {
    return (
      <>
        <Callout>
          Open the whole link from your e-mail, or prove the address that you booked with.
        </Callout>
        <ProveAddress call={call} onProved={reload} />
      </>
    );
  }
  if (error)
    return <ErrorState title="Failed to fetch booking details" error={error} onRetry={reload} />;
  if (!booking) return <Spinner label="Loading your booking" />;

  const { status, canVisitorChange, userTimezone: zone } = booking;
  const keep = (
    <Button variant="ghost" onClick={() => setView("booking")}>
      Keep my booking as it is
    </Button>
  );
  if (view === "moving") {
    return (
      <>
        <p className="border-b pb-4 text-ink-muted">
          {booking.title} is booked for {nameOfSpan(booking, zone)}.
        </p>
        <MoveFlow
          bookingKey={bookingKey}
          zone={zone}
          call={call}
          onMoved={() => showChanged("moved")}
        />
        {keep}
      </>
    );
  }

  const heading = {
    booking: HEADINGS[status],
    moved: "Booking moved",
    cancelling: `Cancel ${booking.title}?`,
  }[view];
  return (
    <Step title={heading}>
      {booking.isRescheduleRequested && (
        <Callout tone="warning">The team has asked you to choose another time.</Callout>
      )}
      <p className="wrap-anywhere">
        {booking.title} for {booking.name}
      </p>
      <WhenAndWhere span={booking} zone={zone} booking={booking} />
      {view === "cancelling" ? (
        <form onSubmit={cancelling.onSubmit} className="flex flex-col gap-2">
          <Failure title="Failed to cancel booking" error={cancelling.error} />
          <Button type="submit" variant="danger" isBusy={cancelling.isBusy}>
            Yes, cancel it
          </Button>
          {keep}
        </form>
      ) : canVisitorChange ? (
        <div className="grid grid-cols-2 gap-2">
          <Button variant="primary" onClick={() => setView("moving")}>
            Reschedule
          </Button>
          <Button onClick={() => setView("cancelling")}>Cancel booking</Button>
        </div>
      ) : status === "confirmed" ? (
        <Callout>
          It's too late to change this booking here. Reply to your confirmation e-mail instead.
        </Callout>
      ) : (
        <a href={bookingPagePath(booking.agentId)} className={buttonClass()}>
          Book another appointment
        </a>
      )}
    </Step>
  );
}

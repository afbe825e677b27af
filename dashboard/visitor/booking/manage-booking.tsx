import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Callout, Spinner } from "@/components/ui/states";
import type { BookingKey } from "@/shared/contracts/scheduling/bookings";
import { t, translatable } from "@/shared/labels/labels";
import { bookingPagePath } from "@/shared/paths/scheduling";
import { nameOfSpan } from "@/shared/scheduling/words";
import type { Call } from "../caller";
import { readSeries } from "../series/endpoints";
import { RepeatButton, RepeatForm } from "../series/repeat";
import { SeriesDates } from "../series/series-dates";
import { readBookingOrder } from "../shop/endpoints";
import { Step } from "../step";
import { useLoad } from "../use-load";
import { BookingMoney } from "./booking-money";
import { CancelForm } from "./cancel-form";
import { readBooking } from "./endpoints";
import { WhenAndWhere } from "./facts";
import { MoveFlow } from "./move-flow";
import { NotLoaded } from "./not-loaded";
import { TextReminder } from "./text-reminder";
import type { Opening } from "./time-picker";

const HEADINGS = {
  held: translatable("Waiting for payment"),
  confirmed: translatable("Your booking"),
  cancelled: translatable("Booking cancelled"),
  completed: translatable("This meeting is over"),
  no_show: translatable("This meeting is over"),
};

const FIRST_VIEWS = {
  see: "booking",
  move: "moving",
  cancel: "cancelling",
  repeat: "repeating",
} as const;
type View = (typeof FIRST_VIEWS)[keyof typeof FIRST_VIEWS] | "moved" | "repeated";

interface Props {
  bookingKey: BookingKey;
  call: Call;
  /** What the visitor has said in the chat that they want, and for a move, when. */
  wants?: keyof typeof FIRST_VIEWS;
  opening?: Opening;
}

/** A booking, or any other date of its series, which the same token opens. */
export function ManageBooking({ bookingKey, wants, ...props }: Props) {
  const [otherId, open] = useState<string>();
  const bookingId = otherId ?? bookingKey.bookingId;
  return (
    <OneDate
      key={bookingId}
      {...props}
      bookingKey={{ ...bookingKey, bookingId }}
      wants={otherId ? "see" : wants}
      onOpen={open}
    />
  );
}

function OneDate({
  bookingKey,
  call,
  wants = "see",
  opening,
  onOpen,
}: Props & { onOpen: (bookingId: string) => void }) {
  const [wanted, setView] = useState<View>(FIRST_VIEWS[wants]);
  const [changes, setChanges] = useState(0);
  const { data, error, reload } = useLoad(String(changes), async () => {
    const booking = await call(readBooking, bookingKey);
    return { booking, series: booking.seriesId ? await call(readSeries, bookingKey) : [] };
  });
  const { booking, series = [] } = data ?? {};

  function showChanged(next: View) {
    setChanges(changes + 1);
    setView(next);
  }
  const { data: order } = useLoad(`${changes} ${!!booking}`, async () =>
    booking?.price ? call(readBookingOrder, bookingKey) : null,
  );

  if (error) return <NotLoaded {...{ error, call, reload }} />;
  if (!booking) return <Spinner label={t("Loading your booking")} />;

  const { status, canVisitorChange, userTimezone: zone } = booking;
  const isTooLate = !canVisitorChange && (wanted === "moving" || wanted === "cancelling");
  const view = isTooLate ? "booking" : wanted;
  const laterDates = series.filter(({ start }) => start > booking.start);
  const hasLaterDates = laterDates.length > 0;
  const keep = (
    <Button variant="ghost" onClick={() => setView("booking")}>
      {t("Keep my booking as it is")}
    </Button>
  );
  if (view === "repeating") {
    return (
      <RepeatForm
        {...{ booking, bookingKey, call }}
        onBack={() => setView("booking")}
        onRepeated={() => showChanged("repeated")}
      />
    );
  }
  if (view === "moving") {
    return (
      <>
        <p className="border-b pb-4 text-ink-muted">
          {t("{title} is booked for {time}.", {
            title: booking.title,
            time: nameOfSpan(booking, zone),
          })}
        </p>
        <MoveFlow
          bookingKey={bookingKey}
          zone={zone}
          call={call}
          opening={opening}
          hasLaterDates={hasLaterDates}
          onMoved={() => showChanged("moved")}
        />
        {keep}
      </>
    );
  }

  const heading = {
    booking: t(HEADINGS[status]),
    moved: t("Booking moved"),
    repeated: t("Your weekly dates are booked"),
    cancelling: t("Cancel {title}?", { title: booking.title }),
  }[view];
  return (
    <Step title={heading}>
      {booking.isRescheduleRequested && (
        <Callout tone="warning">{t("The team has asked you to choose another time.")}</Callout>
      )}
      <p className="wrap-anywhere">
        {t("{title} for {name}", { title: booking.title, name: booking.name })}
      </p>
      <WhenAndWhere span={booking} zone={zone} booking={booking} />
      {order && view !== "cancelling" && (
        <BookingMoney order={order} canCancel={canVisitorChange} />
      )}
      {view === "cancelling" ? (
        <CancelForm
          {...{ bookingKey, call, laterDates, zone }}
          onCancelled={() => showChanged("booking")}
        >
          {keep}
        </CancelForm>
      ) : canVisitorChange ? (
        <div className="grid grid-cols-2 gap-2">
          <Button variant="primary" onClick={() => setView("moving")}>
            {t("Reschedule")}
          </Button>
          <Button onClick={() => setView("cancelling")}>{t("Cancel booking")}</Button>
        </div>
      ) : status === "confirmed" ? (
        <Callout>
          {t(
            "It's too late to change this booking here. Reply to your confirmation e-mail instead.",
          )}
        </Callout>
      ) : (
        <a href={bookingPagePath(booking.agentId)} className={buttonClass()}>
          {t("Book another appointment")}
        </a>
      )}
      {view !== "cancelling" && (
        <>
          {status === "confirmed" && !hasLaterDates && (
            <RepeatButton {...{ booking, bookingKey, call }} onClick={() => setView("repeating")} />
          )}
          <SeriesDates series={series} current={booking} onOpen={onOpen} />
          {status === "confirmed" && (
            <TextReminder {...{ bookingKey, call }} phone={booking.phone} />
          )}
        </>
      )}
    </Step>
  );
}

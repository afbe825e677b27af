import { useState } from "react";
import { Button } from "@/components/ui/button";
import { rowButtonClass } from "@/components/ui/row";
import { ErrorState, Spinner } from "@/components/ui/states";
import type { Card } from "@/shared/contracts/conversations/cards";
import type { Booking } from "@/shared/contracts/scheduling/bookings";
import { t } from "@/shared/labels/labels";
import { fromIsoDate } from "@/shared/time/time";
import type { Booker } from "../booking/booker";
import { BookingRow } from "../booking/booking-row";
import { listBookingsAhead } from "../booking/endpoints";
import { ManageBooking } from "../booking/manage-booking";
import { type Call, callAsVisitor } from "../caller";
import { ProveAddress } from "../prove-address";
import { useLoad } from "../use-load";
import { listOwnEntries } from "../waitlist/endpoints";
import { WithOwnEntries } from "../waitlist/own-entries";
import type { CardContext } from "./card-context";
import { CardFrame, isLatest } from "./card-frame";

type Bookings = Extract<Card, { kind: "bookings" }>;

const isConfirmation = ({ bookingId, wants }: Bookings) => !!bookingId && !wants;

/** A confirmation stays until it is asked about, so that two cards never show one booking differently. */
const replacesIt = (card: Card) => card.kind === "bookings" && !isConfirmation(card);

export default function BookingsCard({ card, ...context }: CardContext & { card: Bookings }) {
  const call = callAsVisitor(context.agent.agentId);
  const { bookingId } = card;
  if (!isLatest(context, replacesIt)) return null;
  return (
    <CardFrame label={t("Your bookings")}>
      {bookingId && isConfirmation(card) ? (
        <ManageBooking bookingKey={{ bookingId }} call={call} />
      ) : (
        <Ahead card={card} booker={{ call, conversationId: context.message.conversationId }} />
      )}
    </CardFrame>
  );
}

function Ahead({ card, booker }: { card: Bookings; booker: Booker }) {
  const { call } = booker;
  const { data, error, reload } = useLoad("ahead", () =>
    Promise.all([call(listBookingsAhead, {}), call(listOwnEntries, {})]),
  );

  if (error)
    return (
      <ErrorState title={t("Failed to fetch booking details")} error={error} onRetry={reload} />
    );
  if (!data) return <Spinner label={t("Loading your bookings")} />;
  const [{ bookings, isProved }, entries] = data;
  const isEmpty = bookings.length + entries.length === 0;
  if (isEmpty && isProved) return <p>{t("You have no bookings ahead.")}</p>;
  if (isEmpty) {
    return (
      <>
        <p>
          {t(
            "Nothing was booked in this browser. Prove your address to see what you booked elsewhere.",
          )}
        </p>
        <ProveAddress call={call} onProved={reload} />
      </>
    );
  }

  return (
    <WithOwnEntries {...{ entries, booker }} onReturn={reload}>
      {bookings.length > 0 && <Choice {...{ card, call, bookings, reload }} />}
    </WithOwnEntries>
  );
}

interface ChoiceProps {
  card: Bookings;
  call: Call;
  bookings: Booking[];
  reload: () => void;
}

function Choice({ card, call, bookings, reload }: ChoiceProps) {
  const { wants, date, time } = card;
  const [chosenId, choose] = useState(card.bookingId);
  // Once the booking that the card names is cancelled, the one that is left must not take its place.
  const isOneOfSeveral = bookings.length > 1 || !!card.bookingId;
  const bookingId = isOneOfSeveral ? chosenId : bookings[0]?.bookingId;
  if (bookingId) {
    const opening = { day: date ? fromIsoDate(date) : undefined, time };
    function showAll() {
      choose(undefined);
      reload();
    }
    return (
      <>
        <ManageBooking bookingKey={{ bookingId }} {...{ call, wants, opening }} />
        {isOneOfSeveral && (
          <Button variant="ghost" onClick={showAll}>
            {t("My bookings")}
          </Button>
        )}
      </>
    );
  }
  return (
    <div className="divide-y overflow-hidden rounded-control border">
      {bookings.map((booking) => (
        <button
          key={booking.bookingId}
          type="button"
          className={rowButtonClass}
          onClick={() => choose(booking.bookingId)}
        >
          <BookingRow booking={booking} />
        </button>
      ))}
    </div>
  );
}

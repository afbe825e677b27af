import { useState } from "react";
import { buttonClass } from "@/components/ui/button";
import { Callout, Spinner } from "@/components/ui/states";
import type { Booking, BookingKey } from "@/shared/contracts/scheduling/bookings";
import { t } from "@/shared/labels/labels";
import { bookingPagePath } from "@/shared/paths/scheduling";
import { detectCode } from "@/shared/text/phone";
import { clockAt } from "@/shared/time/time";
import type { Call } from "../caller";
import { Step } from "../step";
import { useLoad } from "../use-load";
import { nameOfMoment } from "../waitlist/words";
import { BookSlot } from "./book-slot";
import { type Booked, Confirmation } from "./confirmation";
import { type Details, NO_DETAILS } from "./details-form";
import { readBooking } from "./endpoints";
import { Summary, WhenAndWhere } from "./facts";
import { ManageBooking } from "./manage-booking";
import { findEventType, termsOfSlot } from "./menu";
import { NotLoaded } from "./not-loaded";
import { WithMenu } from "./with-menu";

interface Props {
  hold: BookingKey;
  call: Call;
}

/** A time that someone's assistant has held. Opening it changes nothing, since mail scanners open every link. */
export function ConfirmHold({ hold, call }: Props) {
  const { data: held, error, reload } = useLoad(hold.bookingId, () => call(readBooking, hold));
  if (error) return <NotLoaded {...{ error, call, reload }} />;
  if (!held) return <Spinner label={t("Loading")} />;

  const { agentId, eventTypeId, confirmBy, confirmedAsId, title, userTimezone: zone } = held;
  if (confirmedAsId || !confirmBy) {
    const bookingId = confirmedAsId ?? hold.bookingId;
    return <ManageBooking bookingKey={{ ...hold, bookingId }} call={call} />;
  }
  return (
    <>
      <Summary title={title} terms={termsOfSlot(held)} zone={zone} />
      {held.status === "held" ? (
        <SayYes {...{ hold, held, confirmBy, call }} onOrdered={reload} />
      ) : (
        <Step title={t("The time to say yes has passed")}>
          <WhenAndWhere span={held} zone={zone} staffName={held.staffName} />
          <a href={bookingPagePath(agentId, eventTypeId)} className={buttonClass()}>
            {t("See other times")}
          </a>
        </Step>
      )}
    </>
  );
}

const detailsOf = ({ name, email, phone, notes, location, answers }: Booking): Details => ({
  ...NO_DETAILS,
  name,
  email,
  location,
  code: detectCode(phone ?? "") ?? NO_DETAILS.code,
  phone: phone ?? "",
  notes: notes ?? "",
  answers: new Map(answers.map(({ question, answer }) => [question, answer])),
});

function SayYes({
  held,
  confirmBy,
  call,
  ...form
}: Props & { held: Booking; confirmBy: string; onOrdered: () => void }) {
  const { agentId, eventTypeId, staffId, start, userTimezone: zone } = held;
  const [details, setDetails] = useState(() => detailsOf(held));
  const [booked, setBooked] = useState<Booked>();

  if (booked) return <Confirmation {...{ booked, zone, call }} />;
  return (
    <Step title={t("Complete your booking details")}>
      <WhenAndWhere span={held} zone={zone} staffName={held.staffName} />
      <Callout tone="warning">
        {t("Held for you until {time}.", { time: nameOfMoment(confirmBy, zone) })}
      </Callout>
      <WithMenu agentId={agentId}>
        {(menu) => {
          const eventType = findEventType(menu, eventTypeId);
          if (!eventType) return <Callout>{t("Bookings aren't open at the moment")}</Callout>;
          return (
            <BookSlot
              {...form}
              {...{ eventType, zone, details }}
              booker={{ call }}
              wanted={{ agentId, eventTypeId, staffId }}
              slot={{ ...held, startTime: clockAt(Date.parse(start), zone) }}
              onChange={setDetails}
              onBooked={setBooked}
            />
          );
        }}
      </WithMenu>
    </Step>
  );
}

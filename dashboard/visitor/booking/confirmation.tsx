import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import type { Booking } from "@/shared/contracts/scheduling/bookings";
import { t } from "@/shared/labels/labels";
import { manageBookingPath } from "@/shared/paths/scheduling";
import type { Call } from "../caller";
import { RepeatButton } from "../series/repeat";
import { Step } from "../step";
import { WhenAndWhere } from "./facts";
import { ManageBooking } from "./manage-booking";
import { TextReminder } from "./text-reminder";

export type Booked = Booking & { manageToken: string };

interface Props {
  booked: Booked;
  zone: string;
  call: Call;
  onAgain?: () => void;
}

export function Confirmation({ booked, zone, call, onAgain }: Props) {
  const { bookingId, manageToken, name, email } = booked;
  const [isRepeating, setRepeating] = useState(false);
  if (isRepeating)
    return <ManageBooking bookingKey={{ bookingId, manageToken }} call={call} wants="repeat" />;
  return (
    <Step title={t("Booking Confirmed")}>
      <WhenAndWhere span={booked} zone={zone} booking={booked} />
      <p className="text-sm wrap-anywhere text-ink-muted">
        {t("Booked for {name} ({email}).", { name, email })}
      </p>
      <a
        href={manageBookingPath(bookingId, manageToken)}
        target="_blank"
        rel="noreferrer"
        className={buttonClass()}
      >
        {t("Move or cancel")}
      </a>
      <RepeatButton
        booking={booked}
        bookingKey={{ bookingId, manageToken }}
        call={call}
        onClick={() => setRepeating(true)}
      />
      {onAgain && <Button onClick={onAgain}>{t("Book another appointment")}</Button>}
      <TextReminder bookingKey={{ bookingId, manageToken }} phone={booked.phone} call={call} />
    </Step>
  );
}

import { useState } from "react";
import { newUuid } from "@/shared/client/uuid";
import type { BookingKey, WaitlistKey, Wanted } from "@/shared/contracts/scheduling/bookings";
import type { Slot } from "@/shared/contracts/scheduling/slots";
import type { EventType } from "@/shared/contracts/scheduling/event-types";
import { codeOfZone } from "@/shared/text/phone";
import { orderBooking } from "../shop/endpoints";
import { goToOrder } from "../shop/payment-choice";
import type { Booker } from "./booker";
import type { Booked } from "./confirmation";
import { type Details, DetailsForm, toRequest } from "./details-form";
import { book } from "./endpoints";
import { PaidDetailsForm } from "./paid-details-form";
import { ifTaken, toChosenTime } from "./time-picker";

interface Props {
  booker: Booker;
  eventType: EventType;
  wanted: Wanted;
  slot: Pick<Slot, "start" | "startTime" | "price">;
  zone: string;
  /** The place in line that this slot is held for. */
  waitlist?: WaitlistKey;
  /** The hold that an assistant has on it for them. */
  hold?: BookingKey;
  details: Details;
  onChange: (details: Details) => void;
  /** Somebody else has just taken it. Without this, the form says so. */
  onTaken?: (refusal: unknown) => void;
  onBooked: (booked: Booked) => void;
  /** It has a price, and its order's page or the chat takes over. */
  onOrdered: () => void;
}

/** The form that books a chosen slot, through checkout if it has a price. */
export function BookSlot({
  booker,
  wanted,
  slot,
  zone,
  waitlist,
  hold,
  onTaken,
  onBooked,
  onOrdered,
  details,
  ...rest
}: Props) {
  const form = { ...rest, details: { ...details, code: details.code || codeOfZone(zone) } };
  const { call, conversationId } = booker;
  const [requestId] = useState(newUuid);
  const request = {
    ...wanted,
    ...toChosenTime(slot, zone),
    ...toRequest(form.details),
    conversationId,
    waitlist,
    hold,
  };

  if (!slot.price) {
    const submit = () =>
      call(book, { ...request, requestId }).then(booker.onBooked ?? onBooked, ifTaken(onTaken));
    return <DetailsForm {...form} onSubmit={submit} />;
  }
  return (
    <PaidDetailsForm
      {...form}
      {...{ wanted, zone, booker }}
      start={slot.start}
      onSubmit={(place) =>
        place((payment) => call(orderBooking, { ...request, ...payment })).then((order) => {
          if (booker.onBooked && !order.holdEndsAt) return booker.onBooked();
          goToOrder(order, !!conversationId);
          return onOrdered();
        }, ifTaken(onTaken))
      }
    />
  );
}

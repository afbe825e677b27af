import { LOCATION_NAMES } from "@/shared/booking/words";
import type { Booking } from "@/shared/contracts/bookings";

export function MeetingPlace({ booking: { location, place } }: { booking: Booking }) {
  if (!place || location === "in_person") return place ?? LOCATION_NAMES[location];
  return (
    <a href={place} target="_blank" rel="noreferrer" className="underline underline-offset-2">
      Join on {LOCATION_NAMES[location]}
    </a>
  );
}

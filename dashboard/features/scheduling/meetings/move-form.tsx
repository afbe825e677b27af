import { FormDialog } from "@/components/forms/form-dialog";
import { useForm } from "@/components/forms/use-form";
import { type Diary, refreshes } from "@/components/scheduling/use-diary";
import { TextField } from "@/components/ui/field";
import { SelectField } from "@/components/ui/select";
import { Callout } from "@/components/ui/states";
import { rescheduleContract } from "@/shared/contracts/scheduling/bookings";
import { rescheduleTimesContract } from "@/shared/contracts/scheduling/slots";
import { type Guest, moveSessionContract, type Session } from "@/shared/contracts/scheduling/desk";
import { offeredBy } from "@/shared/scheduling/terms";
import { nameOfSpan } from "@/shared/scheduling/words";
import { formatDate, fromIsoDate } from "@/shared/time/time";
import { FreeTimes } from "./free-times";
import { isOutsideHours, OutsideHours } from "./outside-hours";
import { SeriesChoice } from "./series-choice";
import { DATE_FIELD, instantOf, type Spot, TIME_FIELD, whenOf } from "./when";
import { whoIsTold } from "./who-is-told";

interface Props {
  diary: Diary;
  session: Session;
  /** In a class, the one guest who changes dates. Without it, the whole date moves. */
  seat?: Guest;
  /** Where it was dropped. */
  to?: Spot;
  onRefused?: () => void;
  onClose: () => void;
}

/** Moves a booking or a class's date, and is how a drag is confirmed. */
export function MoveForm({ diary, session, seat, to, onRefused, onClose }: Props) {
  const { agentId, zone } = diary;
  const { sessionId, kind } = session;
  const booking = kind === "appointment" ? session.guests[0] : seat;
  const isFirstService = booking?.start === session.start;
  const asked = to?.start ?? session.start;

  const form = useForm({
    stored: {
      ...whenOf(asked, zone),
      staffId: to?.staffId ?? session.staffId ?? agentId,
      andLater: false,
      isKnowing: false,
    },
    async save({ call, values, changes }) {
      const { date, time, staffId, andLater, isKnowing } = values;
      // Untouched, it keeps its instant even in an hour that the clocks repeat.
      const start = changes.date || changes.time ? instantOf(values, zone) : asked;
      const chosen = { date: formatDate(fromIsoDate(date)), startTime: time, userTimezone: zone };
      try {
        await (booking && (seat || andLater)
          ? call(rescheduleContract, { bookingId: booking.bookingId, ...chosen, start, andLater })
          : call(moveSessionContract, { sessionId, start, staffId, isKnowing }));
      } catch (error) {
        if (!isOutsideHours(error)) onRefused?.();
        throw error;
      }
    },
    refreshes,
    savedMessage: "Moved",
    onSaved: onClose,
  });
  const { andLater, staffId } = form.values;

  const eventType = diary.eventTypes.find(({ eventTypeId }) => eventTypeId === session.eventTypeId);
  const people = diary.staff.filter(
    (one) =>
      [staffId, session.staffId].includes(one.staffId) ||
      (kind === "class"
        ? one.kind === "person"
        : eventType && offeredBy(eventType, agentId).includes(one.staffId)),
  );
  const isReassigned = !andLater && staffId !== session.staffId;
  const notes = [
    whoIsTold(booking ? [booking] : session.guests),
    booking?.price && "If the new time doesn't suit them, they can cancel for a full refund.",
    booking && (!isFirstService || booking.end !== session.end) && "The whole visit moves.",
    andLater && "Every date moves to this weekday and time, which must be one of the free ones.",
  ];

  return (
    <FormDialog
      form={form}
      title={booking ? `Move ${session.title} with ${booking.name}` : `Move ${session.title}`}
      description={`Now ${nameOfSpan(session, zone)}`}
      submitLabel="Confirm move"
      failureTitle="It was not moved"
      isDisposable
      onClose={onClose}
    >
      {booking?.seriesId && isFirstService && (
        <SeriesChoice andLater={andLater} onChange={(value) => form.set({ andLater: value })} />
      )}
      <div className="grid grid-cols-2 gap-3">
        <TextField label="Date" {...DATE_FIELD} {...form.field("date")} />
        <TextField label="Time" {...TIME_FIELD} {...form.field("time", "start")} />
      </div>
      {booking && isFirstService && !isReassigned && (
        <FreeTimes
          diary={diary}
          contract={rescheduleTimesContract}
          input={{ bookingId: booking.bookingId }}
          when={form.values}
          onPick={form.set}
        />
      )}
      {!diary.isSolo && !seat && !andLater && (
        <SelectField
          label={kind === "class" ? "Teacher" : "With"}
          options={people.map((one) => ({ value: one.staffId, label: one.name }))}
          {...form.field("staffId")}
        />
      )}
      {isReassigned && booking?.isStaffChosen && (
        <Callout tone="warning">
          This was booked with {diary.nameOf(session.staffId)} by name.
        </Callout>
      )}
      <p className="text-ink-muted">{notes.filter(Boolean).join(" ")}</p>
      <OutsideHours form={form} label="Move anyway" />
    </FormDialog>
  );
}

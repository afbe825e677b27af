import { type Diary, onBookings } from "@/components/scheduling/use-diary";
import { useCall } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import type { Endpoint } from "@/shared/contracts/endpoint";
import { messageOf } from "@/shared/contracts/errors";
import type { Schedule } from "@/shared/contracts/scheduling/slots";
import { nameOfDay, nameOfTime } from "@/shared/scheduling/words";
import { formatDate, fromIsoDate, parseDate, toIsoDate } from "@/shared/time/time";
import { isWholeDate, type When } from "./when";

interface Props<Input> {
  diary: Diary;
  /** The call that lists them, and its input but for the day. */
  contract: Endpoint<Input, Schedule>;
  input: NoInfer<Omit<Input, "userTimezone">>;
  when: When;
  onPick: (when: Partial<When>) => void;
}

/** The times that a visitor would be offered on a form's day, to choose with one press. */
export function FreeTimes<Input extends object>(props: Props<Input>) {
  return (
    <fieldset
      aria-label="Free times"
      className="-mx-1 -mt-2 flex h-12 min-w-0 shrink-0 items-center gap-1.5 overflow-x-auto px-1 text-[0.8125rem]"
    >
      {isWholeDate(props.when.date) && <Times {...props} />}
    </fieldset>
  );
}

/** Scrolls the strip alone: `scrollIntoView` would move the dialog as well. */
function bringIntoView(time: HTMLElement | null) {
  const strip = time?.parentElement;
  if (!time || !strip) return;
  const [inner, outer] = [time.getBoundingClientRect(), strip.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right)
    strip.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

function Times<Input extends object>({ diary, contract, input, when, onPick }: Props<Input>) {
  const day = { date: formatDate(fromIsoDate(when.date)), days: 1, userTimezone: diary.zone };
  const { data, error } = useCall(
    contract,
    { ...input, ...day } as Input,
    onBookings(diary.agentId),
  );
  const note = (text: string) => <p className="text-ink-muted">{text}</p>;
  if (!data) return note(error ? messageOf(error) : "Looking for free times…");

  const slots = data.days[0]?.slots ?? [];
  const next = data.nextFreeDate && parseDate(data.nextFreeDate);
  // One stop for the Tab key, however many there are: the time field takes any of them too.
  return (
    <>
      {note(slots.length > 0 ? "Free" : "None free that day.")}
      {slots.map(({ start, startTime, seatsLeft }, index) => (
        <Button
          key={start}
          size="small"
          tabIndex={index === 0 ? 0 : -1}
          ref={startTime === when.time ? bringIntoView : undefined}
          aria-pressed={startTime === when.time}
          className="aria-pressed:bg-accent-wash aria-pressed:text-accent-ink"
          onClick={() => onPick({ time: startTime })}
        >
          {nameOfTime(start, diary.zone)}
          {seatsLeft && ` · ${seatsLeft} left`}
        </Button>
      ))}
      {next && (
        <Button size="small" onClick={() => onPick({ date: toIsoDate(next) })}>
          Try {nameOfDay(next, { weekday: "short", month: "short", day: "numeric" })}
        </Button>
      )}
    </>
  );
}

import clsx from "clsx";
import { useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Callout, ErrorState, Failure, Spinner } from "@/components/ui/states";
import { ApiError } from "@/shared/client/client";
import type { Period, Schedule, Slot } from "@/shared/contracts/scheduling/slots";
import { t } from "@/shared/labels/labels";
import { nameOfDay, nameOfTime } from "@/shared/scheduling/words";
import { type Day, dayAt, formatDate, parseDate } from "@/shared/time/time";
import { Step } from "../step";
import { useLoad } from "../use-load";
import { nameOfPrice } from "./facts";
import { firstOfMonth, firstOfNextMonth, MonthCalendar } from "./month-calendar";
import { ZonePicker } from "./zone-picker";

const REFRESH_MS = 60_000;
/** The month and the next, in which an empty day can find its nearest free one. */
const DAYS_LOADED = 62;

/** Where a picker starts, when the chat has already spoken of a day. Times are as "15:30". */
export interface Opening {
  day?: Day;
  /** Picked at once, if it is free on that day. */
  time?: string;
  suggested?: string[];
}

/** Where a person has got to in choosing a time. The flow around the picker keeps it. */
export function useTimeChoice(firstZone: string, opening: Opening = {}) {
  const [zone, setZone] = useState(firstZone);
  const [day, setDay] = useState(opening.day);
  const [wantedTime, setWantedTime] = useState(opening.time);
  const [{ slot, refusal }, setPicked] = useState<{ slot?: Slot; refusal?: unknown }>({});

  return {
    zone,
    setZone,
    day,
    setDay,
    slot,
    refusal,
    wantedTime,
    suggested: day === opening.day && zone === firstZone ? opening.suggested : undefined,
    pick(picked?: Slot) {
      setPicked({ slot: picked });
      setWantedTime(undefined);
    },

    /** Somebody has just taken the picked time: goes back to fresh times, and says so. */
    refuse: (error: unknown) => setPicked({ refusal: error }),
  };
}

export const toChosenTime = (
  { start, startTime }: Pick<Slot, "start" | "startTime">,
  zone: string,
) => ({
  date: formatDate(dayAt(Date.parse(start), zone)),
  startTime,
  start,
  userTimezone: zone,
});

/** Catches the refusal of a time that is no longer free, and no other. */
export const ifTaken = (onTaken?: (refusal: unknown) => void) => (error: unknown) => {
  if (!(onTaken && error instanceof ApiError && error.code === "slot_taken")) throw error;
  onTaken(error);
};

interface Props {
  choice: ReturnType<typeof useTimeChoice>;
  load: (period: Period) => Promise<Schedule>;
  /** For when the picked time turns out to be taken. */
  failureTitle: string;
  /** The times are read again when this changes. */
  subject?: string;
  /** Lets a full day be opened, and waited for. */
  onWait?: (day: Day) => void;
}

/** The first two steps: a day, then a time. */
export function TimePicker({ choice, load, failureTitle, subject, onWait }: Props) {
  const { zone, day, setDay } = choice;
  const [openedAt] = useState(Date.now);
  const today = dayAt(openedAt, zone);
  const [month, setMonth] = useState(firstOfMonth(day ?? today));
  const period = { userTimezone: zone, date: formatDate(month), days: DAYS_LOADED };
  const {
    data: schedule,
    error,
    reload,
  } = useLoad(`${month} ${zone} ${subject}`, () => load(period), REFRESH_MS);

  const freeDays = schedule?.days
    .filter(({ available }) => available)
    .map(({ date }) => parseDate(date));
  const fullDays = schedule?.days
    .filter(({ isFull }) => isFull && onWait)
    .map(({ date }) => parseDate(date));
  const slots = day === undefined ? undefined : schedule?.days[day - month]?.slots;
  const pricesDiffer =
    new Set(schedule?.days.flatMap((each) => each.slots.map(({ price }) => price?.minor))).size > 1;
  const nextFree =
    freeDays?.find((free) => free > (day ?? 0)) ?? parseDate(schedule?.nextFreeDate ?? "");
  const failure = !!error && (
    <ErrorState title={t("We couldn't load the times")} error={error} onRetry={reload} />
  );

  const wanted = slots?.find(({ startTime }) => startTime === choice.wantedTime);
  const pickWanted = useEffectEvent(() => choice.pick(wanted));
  useEffect(() => {
    if (wanted) pickWanted();
  }, [wanted]);

  function open(next?: Day) {
    if (next) setMonth(firstOfMonth(next));
    setDay(next);
    choice.pick();
  }
  const wayOn = !!nextFree && (
    <Button onClick={() => open(nextFree)}>
      {t("Next free day: {day}", { day: nameOfDay(nextFree, { month: "short", day: "numeric" }) })}
    </Button>
  );

  return (
    <>
      {day === undefined ? (
        <Step title={t("Select a date for your appointment")}>
          {failure || (
            <MonthCalendar
              month={month}
              today={today}
              freeDays={freeDays}
              fullDays={fullDays}
              onMonth={setMonth}
              onPick={open}
            />
          )}
          {freeDays?.every((free) => free >= firstOfNextMonth(month)) &&
            (wayOn || <Callout>{t("There are no free times from this month on.")}</Callout>)}
        </Step>
      ) : (
        <Step
          title={t("Select a time on {day}", { day: nameOfDay(day) })}
          back={{ label: t("Back to calendar"), onClick: () => open() }}
        >
          <Failure title={failureTitle} error={choice.refusal} />
          {failure || (!slots && <Spinner label={t("Loading times")} />)}
          {choice.wantedTime && !!slots?.length && !wanted && (
            <Callout>{t("That isn't free, I'm afraid.")}</Callout>
          )}
          {slots?.length === 0 && (
            <>
              <Callout>{t("No available time slots for this date.")}</Callout>
              {fullDays?.includes(day) && (
                <Button variant="primary" onClick={() => onWait?.(day)}>
                  {t("Join the waiting list")}
                </Button>
              )}
              {wayOn}
            </>
          )}
          <div className="grid grid-cols-[repeat(auto-fill,minmax(5.5rem,1fr))] gap-2 empty:hidden">
            {slots?.map((slot) => (
              <Button
                key={slot.start}
                variant={choice.suggested?.includes(slot.startTime) ? "primary" : "secondary"}
                className={clsx("tabular-nums", pricesDiffer && "h-12 flex-col gap-0!")}
                onClick={() => choice.pick(slot)}
              >
                {labelOf(slot, slots, zone)}
                {pricesDiffer && <span className="text-xs font-normal">{nameOfPrice(slot)}</span>}
              </Button>
            ))}
          </div>
        </Step>
      )}
      <ZonePicker zone={zone} onChange={choice.setZone} />
    </>
  );
}

/** On the night that the clocks go back, one time can be listed twice. */
function labelOf(slot: Slot, slots: Slot[], zone: string) {
  const isRepeat = slots.find(({ startTime }) => startTime === slot.startTime) !== slot;
  const time = nameOfTime(slot.start, zone);
  return isRepeat ? t("{time} (2nd)", { time }) : time;
}

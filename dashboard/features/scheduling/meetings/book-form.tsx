import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { useForm } from "@/components/forms/use-form";
import { type Diary, refreshes } from "@/components/scheduling/use-diary";
import { Button, IconButton } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { TextAreaField, TextField } from "@/components/ui/field";
import { SelectField } from "@/components/ui/select";
import { toast } from "@/components/ui/toasts";
import { type Booking, MOST_SERVICES } from "@/shared/contracts/scheduling/bookings";
import { scheduleContract } from "@/shared/contracts/scheduling/slots";
import { bookAtDeskContract } from "@/shared/contracts/scheduling/desk";
import type { EventType } from "@/shared/contracts/scheduling/event-types";
import { formatMoney } from "@/shared/money/money";
import { offeredBy, termsWith } from "@/shared/scheduling/terms";
import { LOCATION_NAMES, nameOfSpan } from "@/shared/scheduling/words";
import { FreeTimes } from "./free-times";
import { OutsideHours } from "./outside-hours";
import { nameCreditsLeft, useCreditsLeft } from "./use-credits";
import { DATE_FIELD, instantOf, type Spot, TIME_FIELD, whenOf } from "./when";

interface Props {
  diary: Diary;
  spot: Spot;
  /** The class that a guest is added to, on the date at `spot`. */
  seatIn?: string;
  onClose: () => void;
  children?: ReactNode;
}

function toOption(eventType: EventType, staffId?: string) {
  const { meetingDuration, price } = termsWith(eventType, staffId);
  const parts = [eventType.title, `${meetingDuration} min`, price && formatMoney(price)];
  return { value: eventType.eventTypeId, label: parts.filter(Boolean).join(" · ") };
}

export function BookForm({ diary, spot, seatIn, onClose, children }: Props) {
  const { agentId, zone, eventTypes } = diary;
  const services = eventTypes.filter(({ seats }) => !seats);
  const offers = (eventType: EventType, staffId = "") =>
    offeredBy(eventType, agentId).includes(staffId);
  const suggested =
    services.find(
      (each) => offers(each, spot.staffId) || each.roomIds.includes(spot.staffId ?? ""),
    ) ??
    services[0] ??
    eventTypes[0];

  /** What the fields ask for. Someone who doesn't offer the service gives way to anyone who does. */
  function wantedBy(values: { eventTypeId: string; staffId: string; thenEventTypeIds: string[] }) {
    const eventType = eventTypes.find(({ eventTypeId }) => eventTypeId === values.eventTypeId);
    const isService = !!eventType && !eventType.seats;
    const wanted = {
      agentId,
      eventTypeId: values.eventTypeId,
      staffId:
        isService && !diary.isSolo && offers(eventType, values.staffId)
          ? values.staffId
          : undefined,
      thenEventTypeIds:
        isService && values.thenEventTypeIds.length > 0 ? values.thenEventTypeIds : undefined,
    };
    const locations = diary.offeredLocations[values.eventTypeId] ?? [];
    return { eventType, isService, wanted, locations };
  }

  const form = useForm({
    stored: {
      ...whenOf(spot.start, zone),
      eventTypeId: seatIn ?? suggested?.eventTypeId ?? "",
      staffId: spot.staffId ?? "",
      thenEventTypeIds: [] as string[],
      location: "",
      name: "",
      email: "",
      phone: "",
      notes: "",
      isByCredit: true,
      isKnowing: false,
    },
    save({ call, values }): Promise<Booking> {
      const { name, email, phone, notes, isKnowing } = values;
      const { wanted, locations } = wantedBy(values);
      const start = seatIn ? spot.start : instantOf(values, zone);
      const location =
        locations.length > 1
          ? (locations.find((each) => each === values.location) ?? locations[0])
          : undefined;
      const client = { name, email, phone, notes, location };
      const isByCredit = values.isByCredit && hasCredits;
      return call(bookAtDeskContract, { ...wanted, ...client, start, isKnowing, isByCredit });
    },
    refreshes,
    onSaved(booking) {
      // A guest appears in the roster, which a toast would cover on a phone.
      if (!seatIn) toast.success("Booking Confirmed", { description: nameOfSpan(booking, zone) });
      onClose();
    },
  });
  const { eventType, isService, wanted, locations } = wantedBy(form.values);
  const creditsLeft = useCreditsLeft(agentId, form.values.email, wanted.eventTypeId);
  const hasCredits: boolean =
    creditsLeft > 0 && !!eventType && !!termsWith(eventType, wanted.staffId).price;
  const further = form.values.thenEventTypeIds;
  const setFurther = (thenEventTypeIds: string[]) => form.set({ thenEventTypeIds });
  const people = diary.staff.filter(({ staffId }) => eventType && offers(eventType, staffId));

  return (
    <FormDialog
      form={form}
      title={seatIn ? `Add a guest to ${eventType?.title}` : "Book for a client"}
      submitLabel={seatIn ? "Add guest" : "Confirm Booking"}
      failureTitle="It was not booked"
      onClose={onClose}
    >
      {children}
      {!seatIn && (
        <>
          <SelectField
            label="Service"
            options={eventTypes.map((each) => toOption(each, wanted.staffId))}
            {...form.field("eventTypeId")}
          />
          {isService &&
            further.map((_, index) => (
              <div key={index} className="flex items-end gap-1">
                <SelectField
                  label={`Service ${index + 2}`}
                  className="min-w-0 grow"
                  options={services.map((each) => toOption(each, wanted.staffId))}
                  {...form.field(`thenEventTypeIds.${index}`)}
                />
                <IconButton
                  icon={X}
                  label={`Remove service ${index + 2}`}
                  onClick={() => setFurther(further.toSpliced(index, 1))}
                />
              </div>
            ))}
          {isService && services.length > 1 && further.length + 1 < MOST_SERVICES && (
            <Button
              variant="ghost"
              size="small"
              icon={Plus}
              className="-my-2 self-start"
              onClick={() => {
                const chosen = [wanted.eventTypeId, ...further];
                const next = services.find(({ eventTypeId }) => !chosen.includes(eventTypeId));
                setFurther([...further, next?.eventTypeId ?? wanted.eventTypeId]);
              }}
            >
              Add a service
            </Button>
          )}
          {isService && !diary.isSolo && (
            <SelectField
              label="With"
              options={[
                { value: "", label: "Anyone" },
                ...people.map(({ staffId, name }) => ({ value: staffId, label: name })),
              ]}
              {...form.field("staffId")}
              value={wanted.staffId ?? ""}
            />
          )}
          <div className="grid grid-cols-2 gap-3">
            <TextField label="Date" {...DATE_FIELD} {...form.field("date")} />
            <TextField label="Time" {...TIME_FIELD} {...form.field("time", "start")} />
          </div>
          <FreeTimes
            diary={diary}
            contract={scheduleContract}
            input={wanted}
            when={form.values}
            onPick={form.set}
          />
        </>
      )}
      {locations.length > 1 && (
        <SelectField
          label="Where"
          options={locations.map((value) => ({ value, label: LOCATION_NAMES[value] }))}
          {...form.field("location")}
        />
      )}
      <TextField label="Name" placeholder="Walk-in" autoComplete="off" {...form.field("name")} />
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          label="Email"
          type="email"
          hint="Optional, for the confirmation."
          autoComplete="off"
          {...form.field("email")}
        />
        <TextField label="Phone" type="tel" autoComplete="off" {...form.field("phone")} />
      </div>
      {hasCredits && (
        <Checkbox
          label={`Pay with their credits (${nameCreditsLeft(creditsLeft)})`}
          {...form.checkbox("isByCredit")}
        />
      )}
      <TextAreaField label="Notes" rows={2} {...form.field("notes")} />
      <OutsideHours form={form} label="Book anyway" />
    </FormDialog>
  );
}

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Callout, Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import type { askForTextContract, textReminderContract } from "@/shared/contracts/channels";
import { endpoint } from "@/shared/contracts/endpoint";
import type { BookingKey } from "@/shared/contracts/scheduling/bookings";
import { t } from "@/shared/labels/labels";
import type { Call } from "../caller";
import { useLoad } from "../use-load";

const readOffer = endpoint<typeof textReminderContract>("GET", "channel/textReminder");
const askForText = endpoint<typeof askForTextContract>("POST", "channel/askForText");

interface Props {
  bookingKey: BookingKey;
  /** The one that they booked with. */
  phone: string | null;
  call: Call;
}

/** Nothing where the business sends no texts. */
export function TextReminder({ bookingKey, phone: known, call }: Props) {
  const [phone, setPhone] = useState(known ?? "");
  const { data, reload } = useLoad(bookingKey.bookingId, () => call(readOffer, bookingKey));
  const asking = useSubmission(() => call(askForText, { ...bookingKey, phone }).then(reload));
  if (data?.state === "asked") return <Callout>{t("We'll text you a reminder.")}</Callout>;
  if (data?.state !== "offered") return null;
  return (
    <form onSubmit={asking.onSubmit} className="flex flex-col gap-2 border-t pt-4">
      <TextField
        label={t("Mobile number")}
        hint={t("Reply STOP to get no more messages.")}
        type="tel"
        dir="ltr"
        autoComplete="tel"
        value={phone}
        onChange={({ target }) => setPhone(target.value)}
      />
      <Failure error={asking.error} />
      <Button type="submit" isBusy={asking.isBusy}>
        {t("Text me a reminder")}
      </Button>
    </form>
  );
}

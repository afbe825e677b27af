import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { TextAreaField, TextField } from "@/components/ui/field";
import { SelectField } from "@/components/ui/select";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import type { EventType } from "@/shared/contracts/scheduling/event-types";
import { t } from "@/shared/labels/labels";
import { LOCATION_NAMES, type MeetingLocation } from "@/shared/scheduling/words";
import { checkPhone, detectCode, DIALLING_CODES } from "@/shared/text/phone";
import { readEmail } from "@/shared/text/typed-text";

export const NO_DETAILS = {
  name: "",
  email: "",
  /** Until one is picked or typed, it is that of the visitor's time zone. */
  code: "",
  phone: "",
  notes: "",
  wantsNews: false,
  location: undefined as MeetingLocation | undefined,
  /** By question. */
  answers: new Map<string, string>(),
};
export type Details = typeof NO_DETAILS;

const CODE_OPTIONS = Object.entries(DIALLING_CODES).map(([value, country]) => ({
  value,
  label: `${value} ${country}`,
}));

export function checkEmail(email: string) {
  if (!email.trim()) return t("Email is required");
  return readEmail(email) ? undefined : t("Please enter a valid email address");
}

export const toRequest = ({
  name,
  email,
  code,
  phone,
  notes,
  wantsNews,
  location,
  answers,
}: Details) => ({
  name,
  userId: email,
  phone: checkPhone(phone, code).phone,
  notes,
  marketingConsent: wantsNews,
  location,
  answers: [...answers].map(([question, answer]) => ({ question, answer })),
});

interface Props {
  eventType: EventType;
  /** Kept by the flow, so that they outlast a change of time. */
  details: Details;
  onChange: (details: Details) => void;
  onSubmit: () => Promise<unknown>;
  /** Takes the place of the address in `details`, and can't be changed. */
  provedEmail?: string;
  /** Goes between the fields and the button. */
  children?: ReactNode;
  submitLabel?: string;
  failureTitle?: string;
}

export function DetailsForm({
  eventType: { locations, questions },
  details,
  onChange,
  onSubmit,
  provedEmail,
  children,
  submitLabel = t("Confirm Booking"),
  failureTitle = t("Failed to book slot"),
}: Props) {
  const submission = useSubmission(onSubmit);
  const [isEmailTouched, setEmailTouched] = useState(!!details.email);
  const set = (changes: Partial<Details>) => onChange({ ...details, ...changes });

  const emailError = checkEmail(provedEmail ?? details.email);
  const checked = checkPhone(details.phone, details.code);
  const isUnanswered = questions.some(
    ({ label, isRequired }) => isRequired && !details.answers.get(label)?.trim(),
  );

  return (
    <form noValidate onSubmit={submission.onSubmit} className="flex flex-col gap-3">
      <TextField
        label={t("Name")}
        required
        autoComplete="name"
        maxLength={120}
        value={details.name}
        onChange={({ target }) => set({ name: target.value })}
      />
      <TextField
        label={t("Email")}
        type="email"
        required
        autoComplete="email"
        readOnly={!!provedEmail}
        hint={provedEmail && t("The address that holds your credits.")}
        value={provedEmail ?? details.email}
        error={isEmailTouched ? emailError : undefined}
        onBlur={() => setEmailTouched(true)}
        onChange={({ target }) => {
          setEmailTouched(true);
          set({ email: target.value });
        }}
      />
      <div className="grid grid-cols-[7.5rem_minmax(0,1fr)] items-start gap-2">
        <SelectField
          label={t("Country")}
          options={CODE_OPTIONS}
          value={details.code}
          onChange={({ target }) => set({ code: target.value })}
        />
        <TextField
          label={t("Phone")}
          type="tel"
          autoComplete="tel"
          maxLength={40}
          hint={t("Optional. Include country code for international numbers.")}
          error={checked.error}
          value={details.phone}
          onChange={({ target }) =>
            set({ phone: target.value, code: detectCode(target.value) ?? details.code })
          }
          onBlur={() => checked.phone && set({ phone: checked.phone })}
        />
      </div>
      {locations.length > 1 && (
        <SelectField
          label={t("Location")}
          options={locations.map((value) => ({ value, label: t(LOCATION_NAMES[value]) }))}
          value={details.location ?? locations[0]}
          onChange={({ target }) => set({ location: target.value as MeetingLocation })}
        />
      )}
      {questions.map(({ label, isRequired }) => (
        <TextField
          key={label}
          label={label}
          required={isRequired}
          hint={isRequired ? undefined : t("Optional.")}
          maxLength={2000}
          value={details.answers.get(label) ?? ""}
          onChange={({ target }) =>
            set({ answers: new Map(details.answers).set(label, target.value) })
          }
        />
      ))}
      <TextAreaField
        label={t("Notes")}
        hint={t("Optional.")}
        rows={2}
        maxLength={2000}
        value={details.notes}
        onChange={({ target }) => set({ notes: target.value })}
      />
      <Checkbox
        label={t("Send me news and offers")}
        checked={details.wantsNews}
        onChange={({ target }) => set({ wantsNews: target.checked })}
      />
      {children}
      <Failure title={failureTitle} error={submission.error} />
      <Button
        type="submit"
        variant="primary"
        isBusy={submission.isBusy}
        disabled={!details.name.trim() || !!emailError || !!checked.error || isUnanswered}
      >
        {submission.isBusy ? t("Booking...") : submitLabel}
      </Button>
    </form>
  );
}

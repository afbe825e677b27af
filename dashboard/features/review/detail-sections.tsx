// The parts of a review that are about the business itself.
import { WeeklyHoursEditor } from "@/components/hours/weekly-hours";
import { TextAreaField, TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import type { PolicyId } from "@/shared/contracts/catalog/policies";
import type { Review } from "@/shared/contracts/review";
import { FoundRow, Rows } from "./found-row";
import { type ReviewForm, sentName, ticked } from "./values";

const DETAIL_LABELS = {
  name: "Business name",
  color: "Colour",
  phone: "Phone",
  email: "E-mail",
  address: "Address",
};
const POLICY_LABELS: Record<PolicyId, string> = {
  refunds: "Refund policy",
  shipping: "Shipping policy",
  cancellation: "Cancellation policy",
  privacy: "Privacy policy",
  terms: "Terms and conditions",
};

interface Props {
  form: ReviewForm;
  review: Review;
}

export const replaces = (current?: string, found?: string) =>
  !!current && current !== found && `Replaces ${current}`;

export function Details({ form, review: { logo, current } }: Props) {
  const { details } = form.values;
  if (details.length === 0 && !logo) return null;
  return (
    <Section title="Your business">
      <Rows>
        {details.map(({ field, ...found }, at) => (
          <FoundRow
            key={field}
            label={DETAIL_LABELS[field]}
            tick={form.checkbox(`details.${at}.isTicked`)}
            evidence={found}
            note={replaces(current[field], found.value)}
          >
            <TextField
              label={DETAIL_LABELS[field]}
              {...(field === "color" && { type: "color", className: "w-20" })}
              {...form.field(`details.${at}.value`, field)}
            />
          </FoundRow>
        ))}
        {logo && (
          <FoundRow
            label="Logo"
            tick={form.checkbox("takesLogo")}
            evidence={logo}
            note={replaces(current.logo)}
          >
            <p className="mb-1.5 text-[0.8125rem] font-medium">Logo</p>
            <img
              src={logo.value}
              alt="The logo that was found"
              className="size-14 rounded-control border bg-raised object-contain"
            />
          </FoundRow>
        )}
      </Rows>
    </Section>
  );
}

export function Hours({
  form,
  review: { hours, current, hasDiary },
  zone,
}: Props & { zone: string }) {
  const opensDiary = !hasDiary && ticked(form.values.offers).some(({ kind }) => kind === "service");
  if (!hours && !opensDiary) return null;
  return (
    <Section
      title="Opening hours"
      hint={`Visitors are told these, and can book within them.${hasDiary ? "" : ` Times are in ${zone}.`}`}
    >
      <Rows>
        <FoundRow
          label="Opening hours"
          tick={form.checkbox("takesHours")}
          evidence={hours}
          note={
            hours
              ? replaces(current.hours)
              : `No hours were found. Visitors can book ${current.hours || "on weekdays from 9 to 5"}, unless you set others.`
          }
        >
          <WeeklyHoursEditor
            hours={form.values.hours}
            onChange={(week) => form.set({ hours: week, takesHours: true })}
          />
          {hours?.note && <TextField label="Note" className="mt-3" {...form.field("hoursNote")} />}
        </FoundRow>
      </Rows>
    </Section>
  );
}

export function Policies({ form, review: { current } }: Props) {
  const { policies } = form.values;
  if (policies.length === 0) return null;
  return (
    <Section
      title="Policies"
      hint="Visitors are told these words. Notice periods and fees are set apart, under Calendar and Payments."
    >
      <Rows>
        {policies.map(({ policyId, content, ...found }, at) => (
          <FoundRow
            key={policyId}
            label={POLICY_LABELS[policyId]}
            tick={form.checkbox(`policies.${at}.isTicked`)}
            evidence={found}
            note={replaces(current[policyId], content)}
          >
            <TextAreaField
              label={POLICY_LABELS[policyId]}
              rows={3}
              {...form.field(
                `policies.${at}.content`,
                `${sentName("policies", policies, at)}.content`,
              )}
            />
          </FoundRow>
        ))}
      </Rows>
    </Section>
  );
}

import { Checkbox } from "@/components/ui/checkbox";
import { TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { FoundRow, Rows } from "./found-row";
import { offering, peopleOf, type ReviewForm, sentName } from "./values";

/** What one person can be booked for. A service keeps its last person. */
function Services({ form, place }: { form: ReviewForm; place: number }) {
  const { values } = form;
  const services = values.offers
    .filter(({ kind, isTicked, title }) => kind === "service" && isTicked && title)
    .map((offer) => ({ offer, people: offering(offer, values) }));
  if (services.length === 0 || peopleOf(values).length < 2) return null;
  const count = services.filter(({ people }) => people.includes(place)).length;

  function toggle({ offer, people }: (typeof services)[number]) {
    const others = peopleOf(values).flatMap((each) =>
      people.includes(each.place) ? [] : each.place,
    );
    const notBy = people.includes(place)
      ? [...others, place]
      : others.filter((each) => each !== place);
    form.set({ offers: values.offers.map((each) => (each === offer ? { ...each, notBy } : each)) });
  }
  return (
    <details className="mt-2">
      <summary className="cursor-pointer py-1 text-[0.8125rem] text-ink-muted">
        {count === services.length
          ? "Offers every service"
          : `Offers ${count} of ${services.length} services`}
      </summary>
      <div className="grid gap-x-4 sm:grid-cols-2">
        {services.map((service, at) => {
          const isTheirs = service.people.includes(place);
          const isOnlyTheirs = isTheirs && service.people.length === 1;
          return (
            <Checkbox
              key={at}
              label={`${service.offer.title}${isOnlyTheirs ? " (nobody else does)" : ""}`}
              checked={isTheirs}
              disabled={isOnlyTheirs}
              onChange={() => toggle(service)}
            />
          );
        })}
      </div>
    </details>
  );
}

export function Staff({ form }: { form: ReviewForm }) {
  const { staff } = form.values;
  if (staff.length === 0) return null;
  return (
    <Section
      title="People"
      hint="Each gets a diary. A service that your pages name beside some people starts as theirs, and any other as everyone's."
    >
      <Rows>
        {staff.map((person, at) => (
          <FoundRow
            key={at}
            label={person.name}
            tick={form.checkbox(`staff.${at}.isTicked`)}
            evidence={person}
            note={person.isOwner && "As the owner, they take your own diary if it has no name yet."}
          >
            <TextField
              label="Name"
              {...form.field(`staff.${at}.name`, `${sentName("staff", staff, at)}.name`)}
            />
            {person.isTicked && <Services form={form} place={at} />}
          </FoundRow>
        ))}
      </Rows>
    </Section>
  );
}

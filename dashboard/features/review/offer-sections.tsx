// The parts of a review that are about money.
import { Plus } from "lucide-react";
import { useSession } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Select, SelectField } from "@/components/ui/select";
import { Callout } from "@/components/ui/states";
import type { Review } from "@/shared/contracts/review";
import { CURRENCIES } from "@/shared/money/currencies";
import { formatMoney } from "@/shared/money/money";
import { FoundRow, Rows } from "./found-row";
import { blankOffer, type ReviewForm, sentName, type Values } from "./values";

const KINDS = [
  { value: "service", label: "Service" },
  { value: "product", label: "Product" },
];
/** A page's "$" may be any of these. */
const OTHER_DOLLARS = ["AUD", "CAD", "NZD", "SGD", "MXN"];

export function PriceChanges({ form }: { form: ReviewForm }) {
  const { changes } = form.values;
  if (changes.length === 0) return null;
  return (
    <Section
      title="Changed prices"
      hint="These differ from what you charge. Untick one to keep your price."
    >
      <Rows>
        {changes.map((change, at) => (
          <FoundRow
            key={change.changeId}
            label={change.title}
            tick={form.checkbox(`changes.${at}.isTicked`)}
            evidence={change}
          >
            <div className="flex flex-wrap justify-between gap-3">
              <p className="font-medium wrap-anywhere">
                {change.title}
                <span className="block font-normal text-ink-muted">
                  You charge {formatMoney(change.charged)}
                </span>
              </p>
              <TextField
                label={`New price (${change.found.currency})`}
                inputMode="decimal"
                className="w-36"
                {...form.field(`changes.${at}.price`)}
              />
            </div>
          </FoundRow>
        ))}
      </Rows>
    </Section>
  );
}

function OfferRow({
  form,
  at,
  offer,
}: {
  form: ReviewForm;
  at: number;
  offer: Values["offers"][number];
}) {
  const sent = sentName("offers", form.values.offers, at);
  const isService = offer.kind === "service";
  const length = form.field(`offers.${at}.minutes`, `${sent}.minutes`);
  return (
    <FoundRow
      label={offer.title || "New offer"}
      tick={form.checkbox(`offers.${at}.isTicked`)}
      evidence={offer.evidence}
      note={isService && !offer.hasLength && "The page gives no length. Check the minutes."}
    >
      <div className="grid grid-cols-[6.5rem_minmax(0,1fr)_4.25rem] gap-2 sm:grid-cols-[minmax(0,1fr)_6.5rem_6rem_4.5rem]">
        <TextField
          label="Name"
          className="max-sm:col-span-3"
          {...form.field(`offers.${at}.title`, `${sent}.title`)}
        />
        <SelectField
          label="Kind"
          options={KINDS}
          {...form.field(`offers.${at}.kind`, `${sent}.kind`)}
        />
        <TextField
          label={`Price (${offer.currency})`}
          className="[&>label]:truncate"
          inputMode="decimal"
          {...form.field(`offers.${at}.price`, `${sent}.price`)}
        />
        {isService && (
          <TextField
            label="Minutes"
            {...form.number(`offers.${at}.minutes`)}
            name={length.name}
            error={length.error}
          />
        )}
      </div>
    </FoundRow>
  );
}

export function Offers({ form, review }: { form: ReviewForm; review: Review }) {
  const { alreadyOffered, picture } = review;
  const { offers } = form.values;
  const currencies = [...new Set(offers.map(({ currency }) => currency))];
  const areAllTicked = offers.every(({ isTicked }) => isTicked);
  const changeAll = (changes: { isTicked: boolean } | { currency: string }) =>
    form.set({ offers: offers.map((offer) => ({ ...offer, ...changes })) });
  return (
    <Section
      title="Services and products"
      hint="A service is booked in your diary. A product is ordered and sent: add its stock and shipping under Products."
    >
      {offers.length > 0 && (
        <>
          <div className="flex items-center justify-between gap-3">
            <Button size="small" onClick={() => changeAll({ isTicked: !areAllTicked })}>
              {areAllTicked ? "Untick all" : "Tick all"}
            </Button>
            {currencies.length === 1 && (
              <Select
                aria-label="Currency"
                className="max-w-24"
                value={currencies[0]}
                options={[...new Set([...CURRENCIES, ...OTHER_DOLLARS, ...currencies])].map(
                  (code) => ({ value: code, label: code }),
                )}
                onChange={({ target }) => changeAll({ currency: target.value })}
              />
            )}
          </div>
          <Rows>
            {offers.map((offer, at) => (
              <OfferRow key={offer.offerId ?? `added ${at}`} {...{ form, at, offer }} />
            ))}
          </Rows>
        </>
      )}
      {alreadyOffered.length > 0 && (
        <Callout>Already offered: {alreadyOffered.join(", ")}.</Callout>
      )}
      {offers.length + alreadyOffered.length === 0 && (
        <Callout>
          No prices were found.
          {!picture &&
            " If a script draws your price list, capture it with the extension. If it is a file, add it to the Brain and review that."}
        </Callout>
      )}
      <Button
        size="small"
        icon={Plus}
        className="self-start"
        onClick={() =>
          form.set({ offers: [...offers, blankOffer(currencies[0] ?? review.currency)] })
        }
      >
        Add one that was missed
      </Button>
    </Section>
  );
}

/** For a team that nobody can pay yet, whose priced services would stay hidden. */
export function WayToPay({ form, replaced }: { form: ReviewForm; replaced?: string }) {
  if (useSession().profile.role !== "owner")
    return (
      <Callout tone="warning">
        Visitors can't book or buy what has a price until your team's owner sets up a way to pay.
      </Callout>
    );
  return (
    <Section title="Getting paid">
      <Rows>
        <FoundRow
          label="paying later"
          tick={form.checkbox("takesPayLater")}
          note={`${replaced ? `Replaces ${replaced}. ` : ""}Visitors book and order now, and you mark them paid. This holds for all of your team's agents. Cards are set up under Payments.`}
        >
          <TextField label="How to pay you" {...form.field("payLater")} />
        </FoundRow>
      </Rows>
    </Section>
  );
}

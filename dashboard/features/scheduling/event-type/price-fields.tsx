import { TaxRateField } from "@/components/payments/tax-rate-field";
import { TextField } from "@/components/ui/field";
import { SelectField } from "@/components/ui/select";
import type { UpFront } from "@/shared/contracts/scheduling/event-types";
import { CURRENCIES } from "@/shared/money/currencies";
import { type EventTypeFields, isPriced } from "./draft";

const DEPOSIT_RULE = "A late cancellation or a no-show keeps the deposit, and no more.";
const UP_FRONT: Record<UpFront["kind"], { label: string; rule: string }> = {
  all: { label: "All of it", rule: "A late cancellation or a no-show keeps the whole price." },
  fixed: { label: "A fixed amount", rule: DEPOSIT_RULE },
  percent: { label: "A percentage", rule: DEPOSIT_RULE },
  nothing: {
    label: "Nothing",
    rule: "They pay at the visit, and a late cancellation or a no-show costs them nothing.",
  },
};
const KINDS = Object.entries(UP_FRONT).map(([value, { label }]) => ({ value, label }));

interface Props {
  form: EventTypeFields;
  /** Stays on offer, even if new prices can't be set in it. */
  storedCurrency: string;
  canBePaid: boolean;
}

/** Cells of the form's two-column grid. */
export function PriceFields({ form: { values, field }, storedCurrency, canBePaid }: Props) {
  const { upFrontKind, currency } = values;
  const hasPrice = isPriced(values);
  const hasDeposit = upFrontKind === "fixed" || upFrontKind === "percent";
  return (
    <>
      <TextField
        label="Price"
        inputMode="decimal"
        placeholder="Free"
        hint={
          hasPrice &&
          !canBePaid &&
          upFrontKind !== "nothing" &&
          "Visitors can't book it until there is a way to pay, under Payments, Setup."
        }
        {...field("price")}
      />
      <SelectField
        label="Currency"
        options={[...new Set([...CURRENCIES, storedCurrency])].map((value) => ({
          value,
          label: value,
        }))}
        {...field("currency")}
      />
      {hasPrice && (
        <>
          <SelectField
            label="Paid when booking"
            className="col-span-2"
            options={KINDS}
            hint={UP_FRONT[upFrontKind].rule}
            {...field("upFrontKind")}
          />
          {hasDeposit && (
            <TextField
              label={`Deposit (${upFrontKind === "fixed" ? currency : "%"})`}
              inputMode="decimal"
              required
              {...field("deposit", "upFront")}
            />
          )}
          <TaxRateField {...field("taxRate")} />
        </>
      )}
    </>
  );
}

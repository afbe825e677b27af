import { type ComponentProps, useState } from "react";
import { AmountList } from "@/components/orders/amount-list";
import type { Quote } from "@/shared/contracts/orders/checkout";
import type { Wanted } from "@/shared/contracts/scheduling/bookings";
import { t } from "@/shared/labels/labels";
import { formatMoney } from "@/shared/money/money";
import { HOUR_MS } from "@/shared/time/time";
import { callPublic } from "../caller";
import { CreditChoice, useCreditChoice } from "../credits/credit-choice";
import { nameOfDate } from "../series/series-dates";
import { describeRule } from "@/shared/money/cancelling";
import { readQuote } from "../shop/endpoints";
import { orderFailureTitle } from "../shop/order-failure";
import { PaymentChoice } from "../shop/payment-choice";
import { type PaymentFields, type Place, usePaymentChoice } from "../shop/use-payment-choice";
import type { Booker } from "./booker";
import { DetailsForm } from "./details-form";

type Props = Pick<ComponentProps<typeof DetailsForm>, "eventType" | "details" | "onChange"> & {
  wanted: Wanted;
  /** When the chosen slot begins. */
  start: string;
  zone: string;
  booker: Booker;
  onSubmit: (
    pay: (place: Place<PaymentFields & { userId?: string }>) => ReturnType<Place>,
  ) => Promise<unknown>;
};

function cutoffRule(minutes: number) {
  const hours = Math.ceil(minutes / 60);
  if (hours === 1) return t("In the last hour it can't be moved or cancelled.");
  return hours ? t("In the last {hours} hours it can't be moved or cancelled.", { hours }) : "";
}

/** The booking form of an event type that has a price. */
export function PaidDetailsForm({ wanted, start, zone, booker, onSubmit, ...form }: Props) {
  const { call, isForClient } = booker;
  const payment = usePaymentChoice(
    JSON.stringify([wanted, start]),
    (discountCode) => callPublic(readQuote, { ...wanted, start, discountCode }),
    { onlyMethod: isForClient ? "payLater" : undefined },
  );
  const quote = payment.shown;
  const credit = useCreditChoice(call, wanted.agentId, start, isForClient ? undefined : quote);
  const { payer } = credit;
  const method = payer ? "credit" : payment.method;
  const isPaidNow = !payer && payment.isPaidNow;

  const [openedAt] = useState(Date.now);
  function describeTerms({ refundHours, ...amounts }: Quote) {
    const deadline = refundHours === null ? 0 : Date.parse(start) - refundHours * HOUR_MS;
    const time =
      deadline > openedAt ? nameOfDate({ start: new Date(deadline).toISOString() }, zone) : null;
    return `${describeRule(t, { ...amounts, method }, time)} ${cutoffRule(form.eventType.cancellationCutoff)}`;
  }

  const submit = () =>
    onSubmit((place) =>
      payer
        ? payment.submitWithCredit((fields) => place({ ...fields, userId: payer }))
        : payment.submit(place),
    );

  return (
    <>
      <CreditChoice choice={credit} />
      {!credit.isProving && (
        <DetailsForm
          {...form}
          provedEmail={payer}
          submitLabel={isPaidNow ? t("Continue to payment") : undefined}
          failureTitle={orderFailureTitle(method, "booking")}
          onSubmit={submit}
        >
          {!payer && (
            <PaymentChoice payment={payment}>
              {quote && <WhatIsDue quote={quote} isPaidNow={isPaidNow} />}
            </PaymentChoice>
          )}
          {quote && (
            <p className="text-[0.8125rem] text-ink-muted">
              {isForClient
                ? "It is booked at once, and they are mailed how to pay."
                : describeTerms(quote)}
            </p>
          )}
        </DetailsForm>
      )}
    </>
  );
}

function WhatIsDue({ quote, isPaidNow }: { quote: Quote; isPaidNow: boolean }) {
  const { total, upFront, currency } = quote;
  if (upFront === total) return null;
  if (upFront === 0) {
    const amount = formatMoney({ minor: total, currency });
    return (
      <p>
        {t("Nothing to pay now. You are booked at once, and pay {amount} at your visit.", {
          amount,
        })}
      </p>
    );
  }
  return (
    <div className="rounded-control bg-raised p-3">
      <AmountList
        currency={currency}
        rows={[
          {
            label: isPaidNow ? t("Deposit due now") : t("Deposit"),
            minor: upFront,
            isStrong: true,
          },
          { label: t("Due later"), minor: total - upFront },
        ]}
      />
    </div>
  );
}

import type { ComponentProps } from "react";
import { t } from "@/shared/labels/labels";
import { DetailsForm } from "../booking/details-form";
import { orderFailureTitle } from "./order-failure";
import { PaymentChoice, usePaymentChoice } from "./payment-choice";

type Props = Pick<ComponentProps<typeof DetailsForm>, "eventType" | "details" | "onChange"> & {
  agentId: string;
  onSubmit: (place: ReturnType<typeof usePaymentChoice>["submit"]) => Promise<unknown>;
};

function refundRule(hours: number | null) {
  if (hours === null) return t("If you cancel, it isn't refunded.");
  return hours
    ? t("Cancel at least {hours} hours before it starts for a full refund.", { hours })
    : t("Cancel any time before it starts for a full refund.");
}

/** The booking form of an event type that has a price. */
export function PaidDetailsForm({ agentId, onSubmit, ...form }: Props) {
  const payment = usePaymentChoice({ agentId, eventTypeId: form.eventType.eventTypeId });
  const isPaidNow = payment.method !== "free" && payment.method !== "payLater";
  return (
    <DetailsForm
      {...form}
      submitLabel={isPaidNow ? t("Continue to payment") : undefined}
      failureTitle={orderFailureTitle(payment.method, "booking")}
      onSubmit={() => onSubmit(payment.submit)}
    >
      <PaymentChoice payment={payment} />
      {payment.quote && (
        <p className="text-xs text-ink-muted">{refundRule(payment.quote.refundHours)}</p>
      )}
    </DetailsForm>
  );
}

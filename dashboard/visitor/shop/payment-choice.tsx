import { useState } from "react";
import { METHOD_NAMES } from "@/components/orders/order-words";
import { Totals } from "@/components/orders/totals";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { SelectField } from "@/components/ui/select";
import { Callout, Failure } from "@/components/ui/states";
import type { BuyersOrder } from "@/shared/contracts/checkout";
import type { OrderMethod } from "@/shared/contracts/orders";
import { messageOf } from "@/shared/errors";
import { t } from "@/shared/labels/labels";
import { newUuid } from "@/shared/uuid";
import { ApiError } from "@/shared/client/client";
import { callPublic } from "../caller";
import { host } from "../host";
import { besideWidget } from "./beside-widget";
import { useLoad } from "../use-load";
import { readQuote } from "./endpoints";
import { unopenedOrder } from "./unopened-order";

interface Subject {
  agentId: string;
  productId?: string;
  eventTypeId?: string;
  quantity?: number;
}

/** The server's total for what is being bought, and how the buyer means to pay it. */
export function usePaymentChoice(subject: Subject) {
  const [discountCode, setDiscountCode] = useState("");
  const [chosen, choose] = useState<OrderMethod>();
  const [requestId, setRequestId] = useState(newUuid);
  const {
    data: quote,
    error,
    reload,
  } = useLoad(JSON.stringify([subject, discountCode]), () =>
    callPublic(readQuote, { ...subject, discountCode }),
  );
  const method = quote?.methods.find((each) => each === chosen) ?? quote?.methods[0];

  async function applyCode(code: string) {
    if (code) await callPublic(readQuote, { ...subject, discountCode: code });
    setDiscountCode(code);
  }

  /** `place` makes the order, with these fields beside its own. */
  async function submit(
    place: (fields: {
      method: OrderMethod;
      discountCode: string;
      expectedTotal: number;
      requestId: string;
    }) => Promise<BuyersOrder>,
  ) {
    if (!quote || !method) throw new Error("There is no way to pay for this yet.");
    return place({ method, discountCode, expectedTotal: quote.total, requestId }).catch(
      (failure: unknown) => {
        // With no reply the order may exist, and only the same id would find it.
        if (failure instanceof ApiError && failure.code !== "offline" && failure.code !== "no_data")
          setRequestId(newUuid());
        reload();
        throw failure;
      },
    );
  }

  return { quote, error, method, discountCode, choose, applyCode, submit };
}

/** A provider is paid on the order's own page. In a chat, any other order is confirmed in the thread. */
export function goToOrder(order: BuyersOrder, isInChat: boolean) {
  if (isInChat && !order.holdEndsAt) return;
  if (!host.get().isEmbedded) return void window.open(order.orderPath, "_top");
  // The order's page refuses to be framed, and leaving the owner's site would leave the thread.
  unopenedOrder.set(window.open(besideWidget(order.orderPath)) ? undefined : order);
}

export function PaymentChoice({ payment }: { payment: ReturnType<typeof usePaymentChoice> }) {
  const { quote, method, discountCode } = payment;
  const [code, setCode] = useState<{ text: string; problem?: string }>();
  const apply = () =>
    payment
      .applyCode(code?.text.trim() ?? "")
      .catch((error: unknown) => setCode({ text: code?.text ?? "", problem: messageOf(error) }));
  const isFree = quote?.total === 0 && !discountCode;
  if (isFree) return null;

  return (
    <div className="flex flex-col gap-3 border-t pt-3">
      {code ? (
        <div className="flex items-start gap-2">
          <TextField
            label={t("Discount code")}
            className="grow"
            autoCapitalize="characters"
            value={code.text}
            error={code.problem}
            onChange={({ target }) => setCode({ text: target.value })}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              void apply();
            }}
          />
          <Button className="mt-6" onClick={() => void apply()}>
            {t("Apply")}
          </Button>
        </div>
      ) : (
        <button
          type="button"
          className="self-start py-1 text-ink-muted underline"
          onClick={() => setCode({ text: "" })}
        >
          {t("Add a discount code")}
        </button>
      )}
      <Failure error={payment.error} />
      <div aria-live="polite" aria-atomic>
        {quote && <Totals amounts={quote} />}
      </div>
      {quote && !method && (
        <Callout tone="warning">
          {t("The seller isn't taking payments here yet. Ask in the chat how to pay.")}
        </Callout>
      )}
      {quote && quote.methods.length > 1 && (
        <SelectField
          label={t("Pay by")}
          options={quote.methods.map((value) => ({ value, label: t(METHOD_NAMES[value]) }))}
          value={method}
          onChange={({ target }) => payment.choose(target.value as OrderMethod)}
        />
      )}
    </div>
  );
}

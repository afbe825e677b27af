import { TypedText } from "@/components/chat/rich-text";
import { buttonClass } from "@/components/ui/button";
import { Callout } from "@/components/ui/states";
import { clockTime } from "@/components/ui/time";
import type { OrderPage } from "@/shared/contracts/checkout";
import { t } from "@/shared/labels/labels";
import { callPublic } from "../caller";
import { ActionButton } from "./action-button";
import { abandonOrder } from "./endpoints";
import { PayWithWallet } from "./pay-with-wallet";

type Payment = NonNullable<OrderPage["payment"]>;

declare global {
  interface Window {
    Razorpay?: new (options: object) => { open(): void };
  }
}

const loadScript = (src: string) =>
  new Promise((onload, fail) => {
    const onerror = () =>
      fail(new Error("Razorpay's checkout couldn't be loaded. Check your connection."));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

async function openRazorpay(
  order: OrderPage,
  { scriptUrl, keyId, reference }: Extract<Payment, { method: "razorpay" }>,
  handler: () => void,
) {
  if (!window.Razorpay) await loadScript(scriptUrl);
  const prefill = { name: order.name, email: order.userEmail };
  if (window.Razorpay)
    new window.Razorpay({
      key: keyId,
      order_id: reference,
      name: order.seller.name,
      description: order.title,
      prefill,
      handler,
    }).open();
}

interface Props {
  order: OrderPage;
  payment: Payment;
  orderToken: string;
  onChange: () => void;
}

export function Pay({ order, payment, orderToken, onChange }: Props) {
  if (payment.method === "payLater") {
    return (
      <Callout>
        <strong className="font-semibold">{t("How to pay")}</strong>
        <TypedText text={payment.instructions} />
      </Callout>
    );
  }
  const isSent = payment.method === "crypto" && !!payment.txHash;
  return (
    <>
      {payment.method === "stripe" && (
        <a href={payment.url} className={buttonClass({ variant: "primary" })}>
          {t("Pay with Stripe")}
        </a>
      )}
      {payment.method === "razorpay" && (
        <ActionButton variant="primary" action={() => openRazorpay(order, payment, onChange)}>
          {t("Pay with Razorpay")}
        </ActionButton>
      )}
      {payment.method === "crypto" && (
        <PayWithWallet
          orderId={order.orderId}
          payment={payment}
          orderToken={orderToken}
          onChange={onChange}
        />
      )}
      {!isSent && (
        <>
          {order.holdEndsAt && (
            <p className="text-center text-xs text-ink-muted">
              {t("Held for you until {time}.", { time: clockTime(order.holdEndsAt) })}
            </p>
          )}
          <ActionButton action={() => callPublic(abandonOrder, { orderToken }).then(onChange)}>
            {t("Cancel this order")}
          </ActionButton>
        </>
      )}
    </>
  );
}

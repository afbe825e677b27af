import { useState } from "react";
import { itemText, METHOD_NAMES, OrderStatus, priceText } from "@/components/orders/order-words";
import { Totals } from "@/components/orders/totals";
import { useAction } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { ConfirmDialog, Dialog, DialogActions } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import { fullTime } from "@/components/ui/time";
import { describeCampaign } from "@/shared/campaign";
import {
  cancelOrderContract,
  fulfilOrderContract,
  incomeContract,
  listOrdersContract,
  markPaidContract,
  type Order,
  refundOrderContract,
} from "@/shared/contracts/orders";

const refreshes = [listOrdersContract, incomeContract];

const detailsOf = (order: Order) =>
  [
    ["Buyer", [order.name, order.userEmail, order.phone].filter(Boolean).join("\n")],
    ["Ship to", order.shippingAddress],
    ...order.answers.map(({ question, answer }) => [question, answer]),
    ["Ordered", fullTime(order.createdDate)],
    ["Method", METHOD_NAMES[order.method]],
    ["Discount code", order.discountCode],
    ["Campaign", describeCampaign(order.utm)],
    ["Note to the buyer", order.note],
  ].filter(([, text]) => text);

export function OrderDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const { orderId, status, refund, method, total } = order;
  const isAdmin = useIsAdmin();
  const [note, setNote] = useState("");
  const [isConfirming, setIsConfirming] = useState(false);
  const markPaid = useAction(markPaidContract, { refreshes });
  const fulfil = useAction(fulfilOrderContract, { refreshes });

  const canFulfil = status === "paid" && !refund && order.type !== "booking";
  const isRefundable = refund
    ? refund === "failed" || refund === "manual"
    : status === "paid" || status === "fulfilled";
  const undoLabel = status === "pending" || total === 0 ? "Cancel order" : "Refund";

  return (
    <Dialog
      title={`${order.number ? `#${order.number} · ` : ""}${itemText(order)}`}
      description={order.optionLabel}
      onClose={onClose}
    >
      <div className="flex">
        <OrderStatus order={order} />
      </div>
      <Totals amounts={order} />
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-2 border-t pt-4">
        {detailsOf(order).map(([label, text], index) => (
          <div key={index} className="contents wrap-anywhere">
            <dt className="max-w-32 text-ink-muted">{label}</dt>
            <dd className="whitespace-pre-line">{text}</dd>
          </div>
        ))}
      </dl>
      {canFulfil && (
        <TextField
          label="Note to the buyer"
          hint="Optional, such as a tracking number."
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      )}
      <Failure error={markPaid.error ?? fulfil.error} />
      <DialogActions>
        {(status === "pending" || (isRefundable && isAdmin)) && (
          <Button onClick={() => setIsConfirming(true)}>{undoLabel}</Button>
        )}
        {status === "pending" && method === "payLater" && (
          <Button
            variant="primary"
            isBusy={markPaid.isPending}
            onClick={() => markPaid.mutate({ orderId })}
          >
            Mark paid
          </Button>
        )}
        {canFulfil && (
          <Button
            variant="primary"
            isBusy={fulfil.isPending}
            onClick={() => fulfil.mutate({ orderId, note })}
          >
            Mark fulfilled
          </Button>
        )}
      </DialogActions>
      {isConfirming && <UndoDialog order={order} onClose={() => setIsConfirming(false)} />}
    </Dialog>
  );
}

function wordingFor({ status, total, currency, method, name }: Order) {
  if (status === "pending" || total === 0)
    return {
      title: `Cancel ${name}'s order?`,
      description: "What it holds goes back on sale.",
      confirmLabel: "Yes, cancel it",
    };
  const amount = priceText(total, currency);
  return method === "stripe" || method === "razorpay"
    ? {
        title: `Refund ${amount} to ${name}?`,
        description: "It goes back the way it came, and this can't be undone.",
        confirmLabel: "Refund",
      }
    : {
        title: `Have you sent ${amount} back to ${name}?`,
        description: "This only records the refund, and tells them. The money is yours to send.",
        confirmLabel: "Record the refund",
      };
}

function UndoDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const undo = useAction(order.status === "pending" ? cancelOrderContract : refundOrderContract, {
    refreshes,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      {...wordingFor(order)}
      isBusy={undo.isPending}
      failure={{ title: "Failed to change the order", error: undo.error }}
      onConfirm={() => undo.mutate({ orderId: order.orderId })}
      onClose={onClose}
    />
  );
}

// What cancelling does to a booking's money, as its buyer is told on a page or on a channel.
import type { Amounts, OrderMethod } from "@/shared/contracts/orders/orders";
import type { BookingOrder } from "@/shared/contracts/orders/own-orders";
import type { Wording } from "@/shared/labels/labels";
import { formatMoney } from "./money";

type Terms = Pick<Amounts, "currency" | "total" | "upFront"> & { method?: OrderMethod };

/** What a late cancellation or a no-show keeps. `time` is the deadline, if one is still ahead. */
export function describeRule(
  t: Wording["t"],
  { currency, total, upFront, method }: Terms,
  time?: string | null,
) {
  if (method === "credit") {
    return time
      ? t(
          "Cancel by {time} to get your credit back. After that, or if you don't come, it is spent.",
          { time },
        )
      : t("If you cancel or don't come, your credit is not returned.");
  }
  if (total === 0) return "";
  if (upFront === 0) return t("Nothing is charged if you cancel.");

  const amount = formatMoney({ minor: upFront, currency });
  if (upFront < total) {
    return time
      ? t(
          "Cancel by {time} for a full refund. After that, or if you don't come, the {amount} deposit is kept.",
          { time, amount },
        )
      : t("If you cancel or don't come, the {amount} deposit is kept.", { amount });
  }
  if (method === "payLater" && time)
    return t(
      "Cancel by {time} for a full refund of anything you have paid. Until you pay, cancelling costs nothing.",
      { time },
    );
  return time
    ? t(
        "Cancel by {time} for a full refund. After that, or if you don't come, the {amount} is kept.",
        { time, amount },
      )
    : t(
        "If you cancel after paying, it isn't refunded. The {amount} is also kept if you don't come.",
        { amount },
      );
}

export const losesSomething = ({ ifCancelled }: BookingOrder) =>
  ["kept", "partlyKept", "creditKept"].includes(ifCancelled);

/** What cancelling now would do to a booking's money or credit. Nothing, if it was free. */
export function describeCancelling(t: Wording["t"], order: BookingOrder) {
  const { ifCancelled, total, balance, currency } = order;
  if (ifCancelled === "creditReturned") return t("If you cancel now, you get your credit back.");
  if (ifCancelled === "creditKept") return t("If you cancel now, your credit is not returned.");
  if (total === 0) return "";
  if (ifCancelled === "nothingPaid") return t("Nothing has been paid, and nothing will be owed.");

  const money = (minor: number) => formatMoney({ minor, currency });
  const kept = money(order.keptIfCancelled);
  const refunded = money(order.refundedIfCancelled);
  const outcome = {
    refunded: t("If you cancel now, your {refunded} is refunded in full.", { refunded }),
    partlyKept: t("If you cancel now, the {kept} deposit is kept and {refunded} is refunded.", {
      kept,
      refunded,
    }),
    kept: t("If you cancel now, your {total} is not refunded.", { total: kept }),
  }[ifCancelled];
  if (balance === 0) return outcome;
  return `${outcome} ${t("The other {balance} is then no longer owed.", { balance: money(balance) })}`;
}

import { type RefreshOn, useCall } from "@/components/session/queries";
import { getLeadContract } from "@/shared/contracts/leads/leads";
import { bookingOrderContract, orderStatusContract } from "@/shared/contracts/orders/own-orders";
import { incomeContract } from "@/shared/contracts/orders/books";
import { listOrdersContract } from "@/shared/contracts/orders/orders";
import { creditLedgerContract } from "@/shared/contracts/packs";
import { sessionsContract } from "@/shared/contracts/scheduling/desk";

/** For any call that changes an order. */
export const refreshes = [
  orderStatusContract,
  listOrdersContract,
  incomeContract,
  bookingOrderContract,
  sessionsContract,
  getLeadContract,
  creditLedgerContract,
];

export const onOrdersChange: RefreshOn = ({ name }) => name === "ordersUpdated";

export const useOrder = (orderId: string) =>
  useCall(orderStatusContract, { orderId }, onOrdersChange);

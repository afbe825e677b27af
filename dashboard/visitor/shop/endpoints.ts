import { endpoint } from "@/shared/contracts/endpoint";
import type * as orders from "@/shared/contracts/orders";
import type { listPoliciesContract, publicProductsContract } from "@/shared/contracts/products";

export const listProducts = endpoint<typeof publicProductsContract>("GET", "user/getAgentProducts");
export const listPolicies = endpoint<typeof listPoliciesContract>("GET", "agent/getAgentPolicies");
export const readQuote = endpoint<typeof orders.quoteContract>("GET", "checkout/quote");
export const orderProduct = endpoint<typeof orders.orderProductContract>(
  "POST",
  "checkout/product",
);
export const orderBooking = endpoint<typeof orders.orderBookingContract>(
  "POST",
  "checkout/booking",
);
export const readOrder = endpoint<typeof orders.orderStatusContract>(
  "GET",
  "product/getOrderPaymentStatus",
);
export const listOwnOrders = endpoint<typeof orders.ownOrdersContract>("GET", "user/getUserOrders");
export const readOrderPage = endpoint<typeof orders.orderPageContract>("POST", "checkout/order");
export const abandonOrder = endpoint<typeof orders.abandonOrderContract>(
  "POST",
  "checkout/abandon",
);
export const getDownloadLink = endpoint<typeof orders.downloadLinkContract>(
  "POST",
  "checkout/downloadLink",
);
export const prepareTransfer = endpoint<typeof orders.prepareTransferContract>(
  "POST",
  "checkout/prepareTransfer",
);
export const submitTransfer = endpoint<typeof orders.submitTransferContract>(
  "POST",
  "product/createCryptoOrder",
);

import { eq } from "drizzle-orm";
import { defineFeature, type PersonalData } from "@/server/platform/feature";
import { listOrdersContract } from "@/shared/contracts/orders";
import { confirmInChat } from "./confirm-in-chat";
import { presentOrder } from "./find-order";
import { followMovedBooking } from "./follow-booking";
import { catalogListeners } from "./follow-catalog";
import { refundCancelledBooking } from "./manage-orders";
import { checkoutPages, downloadRoute } from "./order-page";
import { placingRoutes } from "./placing/routes";
import { buyerRoutes, sellerRoutes } from "./routes";
import { checkoutSettings } from "./settings";
import { settleJob, settlingListeners, sweepJob } from "./settling/settle-order";
import { orders } from "./tables";

const personalData: PersonalData = {
  export: async (db, leadId) =>
    listOrdersContract.output.parse(
      (await db.select().from(orders).where(eq(orders.leadId, leadId))).map(presentOrder),
    ),

  // The books keep the sale, without its buyer.
  async erase(tx, leadId) {
    const nobody = {
      name: "",
      email: "",
      phone: null,
      shippingAddress: null,
      answers: [],
      note: null,
      utm: null,
      transfer: null,
      handle: null,
    };
    await tx
      .update(orders)
      .set({ ...nobody, leadId: null, visitorId: null, conversationId: null })
      .where(eq(orders.leadId, leadId));
  },
};

export default defineFeature({
  name: "checkout",
  routes: [...placingRoutes, ...buyerRoutes, ...sellerRoutes],
  rawRoutes: [downloadRoute],
  pages: checkoutPages,
  jobs: [settleJob, sweepJob],
  listeners: [
    ...settlingListeners,
    ...catalogListeners,
    followMovedBooking,
    refundCancelledBooking,
    confirmInChat,
  ],
  settings: [checkoutSettings],
  personalData,
});

import { createClient } from "@/shared/client/client";
import { useLoad } from "../use-load";
import { listProducts } from "./endpoints";

/** Those of the products that are on sale right now. */
export const useProducts = (agentId: string, productIds: string[]) =>
  useLoad(productIds.join(), async () =>
    (await createClient({ baseUrl: "" }).all(listProducts, { agentId })).filter(({ productId }) =>
      productIds.includes(productId),
    ),
  );

import { createClient } from "@/shared/client/client";
import { useLoad } from "../use-load";
import { listProducts } from "./endpoints";

/** The products that are on sale right now, or those among `productIds`. */
export const useProducts = (agentId: string, productIds?: string[]) =>
  useLoad(productIds?.join() ?? "all", async () =>
    (await createClient({ baseUrl: "" }).all(listProducts, { agentId })).filter(
      ({ productId }) => productIds?.includes(productId) ?? true,
    ),
  );

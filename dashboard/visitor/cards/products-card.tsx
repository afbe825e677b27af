import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Callout, ErrorState, Spinner } from "@/components/ui/states";
import type { Card } from "@/shared/contracts/cards";
import { t } from "@/shared/labels/labels";
import { CheckoutForm } from "../shop/checkout-form";
import { buttonTextOf, isSoldOut, ProductSummary } from "../shop/product-summary";
import { useProducts } from "../shop/use-products";
import type { CardContext } from "./card-context";

export default function ProductsCard({
  agent,
  card,
  message,
}: CardContext & { card: Extract<Card, { kind: "products" }> }) {
  const { data: products, error, reload } = useProducts(agent.agentId, card.productIds);
  const [openId, setOpenId] = useState<string>();

  if (error)
    return <ErrorState title={t("Failed to fetch products")} error={error} onRetry={reload} />;
  if (!products) return <Spinner label={t("Loading products")} />;
  if (products.length === 0) return <Callout>{t("That is no longer on sale.")}</Callout>;

  function close() {
    setOpenId(undefined);
    reload();
  }

  return (
    <ul
      aria-label={t("Products")}
      aria-live="off"
      className="mt-1 w-full max-w-sm divide-y divide-line-strong rounded-bubble border border-line-strong text-sm"
    >
      {products.map((product) => {
        const isOpen = product.productId === openId && !isSoldOut(product);
        return (
          <li key={product.productId} className="flex flex-col gap-3 p-3.5">
            <ProductSummary product={product} isWhole={isOpen} />
            {isOpen && (
              <CheckoutForm
                product={product}
                conversationId={message.conversationId}
                onOrdered={close}
              />
            )}
            {!isSoldOut(product) && (
              <Button
                variant={isOpen ? "ghost" : "secondary"}
                onClick={isOpen ? close : () => setOpenId(product.productId)}
              >
                <span className="truncate">{isOpen ? t("Not now") : buttonTextOf(product)}</span>
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

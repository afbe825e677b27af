import { ExternalLink } from "lucide-react";
import { useAction, useCall } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/select";
import { Failure } from "@/components/ui/states";
import { toast } from "@/components/ui/toasts";
import { Panel } from "@/dashboard/shell/page";
import {
  billingMethodsContract,
  billingPortalContract,
  saveBillingMethodContract,
  type TeamPlans,
} from "@/shared/contracts/billing";

export function PaymentPanel({ plans }: { plans: TeamPlans }) {
  const portal = useAction(billingPortalContract, { onSuccess: ({ url }) => location.assign(url) });
  return (
    <Panel className="gap-3 p-5">
      <h2 className="font-semibold">Payment</h2>
      {plans.subscription ? (
        <MethodChoice />
      ) : (
        <p className="text-ink-muted">You pay on Stripe's own page. We never see your card.</p>
      )}
      <Failure title="Failed to create billing session" error={portal.error} />
      {plans.hasPortal && (
        <Button
          icon={ExternalLink}
          className="mt-auto self-start"
          isBusy={portal.isPending}
          onClick={() => portal.mutate({})}
        >
          Invoices and cards
        </Button>
      )}
    </Panel>
  );
}

function MethodChoice() {
  const { data: methods = [], error } = useCall(billingMethodsContract, {});
  const choose = useAction(saveBillingMethodContract, {
    refreshes: [billingMethodsContract],
    onSuccess: () => toast.success("Payment method updated"),
  });
  const inUse = methods.find(({ isInUse }) => isInUse)?.billingMethod;
  const options = methods.map(({ billingMethod, label }) => ({ value: billingMethod, label }));

  return (
    <>
      {methods.length > 0 && (
        <SelectField
          label="Pay with"
          options={inUse ? options : [{ value: "", label: "Choose one" }, ...options]}
          value={(choose.isPending ? choose.variables.billingMethod : inUse) ?? ""}
          onChange={({ target }) => choose.mutate({ billingMethod: target.value })}
        />
      )}
      <Failure title="Failed to fetch payment methods" error={error} />
      <Failure title="Failed to update billing method" error={choose.error} />
    </>
  );
}

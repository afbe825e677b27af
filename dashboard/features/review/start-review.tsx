import { useActiveAgent } from "@/components/agents/use-agents";
import { READING_SITE, siteAddress } from "@/components/capture/site-address";
import { Form } from "@/components/forms/form";
import { useForm } from "@/components/forms/use-form";
import { useAction } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import {
  getReviewContract,
  reviewDocumentsContract,
  reviewSiteContract,
} from "@/shared/contracts/review";

export function StartReview() {
  const { agentId } = useActiveAgent();
  const refreshes = [getReviewContract];
  const form = useForm({
    stored: { address: "" },
    save: ({ call, values }) =>
      call(reviewSiteContract, { agentId, webUrl: siteAddress(values.address) }),
    refreshes,
  });
  const fromBrain = useAction(reviewDocumentsContract, { refreshes });
  return (
    <Form form={form} isGuarded={false} className="flex flex-col gap-4 p-4">
      <p>
        Nothing is waiting. When a price changes on a page that the brain holds, it is offered here.
      </p>
      <TextField
        label="Web address"
        hint="Its main pages are added to the brain, and you check what was found."
        inputMode="url"
        autoCapitalize="none"
        placeholder="example.com"
        {...form.field("address")}
      />
      <Failure title="Nothing was read" error={form.error ?? fromBrain.error} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" isBusy={form.isSaving}>
          Read my site
        </Button>
        <Button isBusy={fromBrain.isPending} onClick={() => fromBrain.mutate({ agentId })}>
          Review what the brain holds
        </Button>
      </div>
      <output className="text-[0.8125rem] text-ink-muted empty:hidden">
        {form.isSaving && READING_SITE}
      </output>
    </Form>
  );
}

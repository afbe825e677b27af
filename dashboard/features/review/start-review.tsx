import { useRef } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useSiteReading } from "@/components/capture/site-reading";
import { Form } from "@/components/forms/form";
import { useForm } from "@/components/forms/use-form";
import { useAction } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import {
  getReviewContract,
  reviewDocumentsContract,
  reviewPictureContract,
} from "@/shared/contracts/review";

export function StartReview() {
  const { agentId } = useActiveAgent();
  const refreshes = [getReviewContract];
  const site = useSiteReading();
  const chooser = useRef<HTMLInputElement>(null);
  const form = useForm({
    stored: { address: "" },
    save: ({ values }) => site.read(values.address, { agentId }),
    refreshes,
  });
  const fromBrain = useAction(reviewDocumentsContract, { refreshes });
  const fromPicture = useAction(reviewPictureContract, { refreshes });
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
      <Failure
        title="Nothing was read"
        error={form.error ?? fromBrain.error ?? fromPicture.error}
      />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" isBusy={form.isSaving}>
          Read my site
        </Button>
        <Button isBusy={fromBrain.isPending} onClick={() => fromBrain.mutate({ agentId })}>
          Review what the brain holds
        </Button>
        <Button isBusy={fromPicture.isPending} onClick={() => chooser.current?.click()}>
          Read a photo or a scan
        </Button>
        <input
          ref={chooser}
          type="file"
          accept=".pdf,image/png,image/jpeg,image/webp"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) fromPicture.mutate({ agentId, file });
            target.value = "";
          }}
        />
      </div>
      {site.progress}
    </Form>
  );
}

import type { SubmitEvent } from "react";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import { t } from "@/shared/labels/labels";

export function EarlierMessages({ load }: { load: () => Promise<unknown> }) {
  const { onSubmit, isBusy, error } = useSubmission(load);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    // The button is about to move far up, or go. The keyboard stays with the reader.
    event.currentTarget.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    onSubmit(event);
  }

  return (
    <form onSubmit={submit} className="flex flex-col items-center gap-2">
      <Button type="submit" size="small" isBusy={isBusy}>
        {t("Show earlier messages")}
      </Button>
      <Failure error={error} />
    </form>
  );
}

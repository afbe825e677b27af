import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";

/** A button that shows its own progress and failure. */
export function ActionButton({
  action,
  ...button
}: { action: () => Promise<unknown> } & ComponentProps<typeof Button>) {
  const { onSubmit, isBusy, error } = useSubmission(action);
  return (
    <form onSubmit={onSubmit} className="flex flex-col gap-2 print:hidden">
      <Failure error={error} />
      <Button type="submit" isBusy={isBusy} {...button} />
    </form>
  );
}

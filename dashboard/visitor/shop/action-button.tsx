import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";

/** A button that shows its own progress and failure. */
export function ActionButton({
  action,
  failureTitle,
  ...button
}: { action: () => Promise<unknown>; failureTitle?: string } & ComponentProps<typeof Button>) {
  const { onSubmit, isBusy, error } = useSubmission(action);
  return (
    <form onSubmit={onSubmit} className="flex flex-col gap-2 print:hidden">
      <Failure title={failureTitle} error={error} />
      <Button type="submit" isBusy={isBusy} {...button} />
    </form>
  );
}

import { Toaster, toast } from "sonner";
import { messageOf } from "@/shared/errors";

export function Toasts() {
  return (
    <Toaster
      position="top-right"
      offset={{ top: 60, right: 16 }}
      toastOptions={{
        className:
          "rounded-card! border-line-strong! bg-raised! font-sans text-ink! **:data-description:text-ink-muted!",
      }}
    />
  );
}

/** An `onError` for an action that has no form to show its failure in. */
export const toastFailure = (title: string) => (error: unknown) =>
  void toast.error(title, { description: messageOf(error) });

import { Toaster } from "sonner";

export { toast } from "sonner";

export default function StyledToaster() {
  return (
    <Toaster
      position="top-right"
      offset={{ top: 60, right: 16 }}
      mobileOffset={{ top: 60 }}
      toastOptions={{
        className:
          "rounded-card! border-line-strong! bg-raised! font-sans text-ink! **:data-description:text-ink-muted!",
      }}
    />
  );
}

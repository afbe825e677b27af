import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { Button, IconButton } from "./button";
import { Failure } from "./states";

interface DialogProps {
  title: string;
  description?: ReactNode;
  isWide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

export const scrimClass = "fixed inset-0 z-40 animate-appear bg-scrim";

/** Open for as long as it is rendered. */
export function Dialog({ title, description, isWide, onClose, children }: DialogProps) {
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={scrimClass} />
        <Radix.Content
          {...(!description && { "aria-describedby": undefined })}
          className={clsx(
            "fixed top-1/2 left-1/2 z-40 flex max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] -translate-1/2 animate-appear flex-col gap-4 overflow-y-auto rounded-card border bg-surface p-5 shadow-float",
            isWide ? "max-w-2xl" : "max-w-md",
          )}
        >
          <div className="pr-8">
            <Radix.Title className="text-base font-semibold wrap-anywhere">{title}</Radix.Title>
            {description && (
              <Radix.Description className="mt-1 text-ink-muted">{description}</Radix.Description>
            )}
          </div>
          {children}
          <IconButton icon={X} label="Close" className="absolute top-4 right-4" onClick={onClose} />
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="flex flex-wrap justify-end gap-2">{children}</div>;
}

interface ConfirmProps extends Pick<DialogProps, "title" | "description" | "onClose"> {
  confirmLabel: string;
  isBusy?: boolean;
  failure?: { title: string; error: unknown };
  onConfirm: () => void;
  children?: ReactNode;
}

/** For a step that cannot be undone. The title names what will go. */
export function ConfirmDialog({
  confirmLabel,
  isBusy,
  failure,
  onConfirm,
  children,
  ...dialog
}: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      {children}
      {failure && <Failure {...failure} />}
      <DialogActions>
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button variant="danger" isBusy={isBusy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function DiscardDialog(props: Pick<ConfirmProps, "onClose" | "onConfirm">) {
  return (
    <ConfirmDialog
      title="Discard your changes?"
      description="What you typed has not been saved."
      confirmLabel="Discard"
      {...props}
    />
  );
}

import { type ReactNode, useState } from "react";
import { Button } from "./button";
import { Dialog, DialogActions, DiscardDialog } from "./dialog";

interface Props {
  title: string;
  description: string;
  submitLabel: string;
  /** Closing then asks first. */
  isEdited: boolean;
  isBusy: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  submitLabel,
  isEdited,
  isBusy,
  onSubmit,
  onClose,
  children,
  ...dialog
}: Props) {
  const [isLeaving, setIsLeaving] = useState(false);
  const leave = () => (isEdited ? setIsLeaving(true) : onClose());
  return (
    <Dialog {...dialog} onClose={leave}>
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        <DialogActions>
          <Button onClick={leave}>Cancel</Button>
          <Button type="submit" variant="primary" isBusy={isBusy}>
            {submitLabel}
          </Button>
        </DialogActions>
      </form>
      {isLeaving && <DiscardDialog onClose={() => setIsLeaving(false)} onConfirm={onClose} />}
    </Dialog>
  );
}

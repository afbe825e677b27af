import { type ComponentType, lazy } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";

interface Closable {
  onClose: () => void;
}

export const WHY_NOT_LOADED =
  "We couldn't reach the server, or it has been updated. Check your connection, then reload the page.";

function NotLoaded({ onClose }: Closable) {
  return (
    <Dialog title="This couldn't be opened" description={WHY_NOT_LOADED} onClose={onClose}>
      <DialogActions>
        <Button onClick={onClose}>OK</Button>
      </DialogActions>
    </Dialog>
  );
}

/** Keeps a popup out of the first load. If its file fails to arrive, the work beneath it stays. */
export const lazyPopup = <Props extends Closable>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) => lazy<ComponentType<Props>>(() => load().catch(() => ({ default: NotLoaded })));

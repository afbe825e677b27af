import { useBeforeUnload, useBlocker } from "react-router";
import { DiscardDialog } from "@/components/ui/dialog";

/** Render it while a form has unsaved work: leaving the screen or the tab then asks first. */
export function UnsavedGuard() {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  );
  useBeforeUnload((event) => event.preventDefault());

  if (blocker.state !== "blocked") return null;
  return <DiscardDialog onClose={() => blocker.reset()} onConfirm={() => blocker.proceed()} />;
}

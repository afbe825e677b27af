import { WifiOff } from "lucide-react";
import type { LiveState } from "@/shared/client/live";
import { t } from "@/shared/labels/labels";

export function ConnectionBanner({ state, onRetry }: { state: LiveState; onRetry?: () => void }) {
  if (!state.error) return null;
  return (
    <output
      title={state.error}
      className="flex shrink-0 items-center justify-center gap-2 bg-warning-wash px-3 py-1.5 text-[0.8125rem] text-warning"
    >
      <WifiOff className="size-3.5 shrink-0" />
      {state.isStalled ? state.error : t("Reconnecting…")}
      {state.isStalled && (
        <button type="button" className="font-semibold underline" onClick={onRetry}>
          {t("Retry")}
        </button>
      )}
    </output>
  );
}

import { ListChecks } from "lucide-react";
import { useAction } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { toastFailure } from "@/components/ui/toasts";
import { reviewDocumentsContract } from "@/shared/contracts/review";
import { forAgent, REVIEW_PATH } from "@/shared/paths/admin";
import { useDashboard } from "./use-dashboard";

/** Opens the dashboard's review of what was just saved. */
export function ReviewButton(saved: { agentId: string; documentId?: string; savedFrom?: string }) {
  const openDashboard = useDashboard();
  const review = useAction(reviewDocumentsContract, {
    onSuccess: () => openDashboard(forAgent(REVIEW_PATH, saved.agentId)),
    onError: toastFailure("Failed to start the review"),
  });
  if (!useIsAdmin()) return null;
  return (
    <Button icon={ListChecks} isBusy={review.isPending} onClick={() => review.mutate(saved)}>
      Review prices and details
    </Button>
  );
}

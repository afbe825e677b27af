import { Download, Eraser } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { downloadJson } from "@/components/ui/download";
import { toast, toastFailure } from "@/components/ui/toasts";
import { type LeadRecord, listLeadsContract } from "@/shared/contracts/leads";
import { erasePersonContract, exportPersonContract } from "@/shared/contracts/privacy";
import { nameOfLead } from "./lead-words";

/** For when someone asks what is held about them, or to be forgotten. */
export function PersonalData({ lead, onErased }: { lead: LeadRecord; onErased: () => void }) {
  const { leadId } = lead;
  const [isAsking, setIsAsking] = useState(false);
  const exportPerson = useAction(exportPersonContract, {
    onSuccess: (data) => downloadJson(`person-${leadId}.json`, data),
    onError: toastFailure("Failed to export their data"),
  });
  const erase = useAction(erasePersonContract, {
    refreshes: [listLeadsContract],
    onSuccess() {
      toast.success("Their data has been erased");
      onErased();
    },
  });
  if (!useIsAdmin()) return null;

  return (
    <div className="flex flex-wrap gap-2">
      <Button
        size="small"
        icon={Download}
        isBusy={exportPerson.isPending}
        onClick={() => exportPerson.mutate({ leadId })}
      >
        Export their data
      </Button>
      <Button size="small" icon={Eraser} onClick={() => setIsAsking(true)}>
        Erase
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Erase ${nameOfLead(lead)}?`}
          description="Their record, chats and bookings go for good, and they are not told. Orders stay without a name or address, so deliver or refund what you owe them first."
          confirmLabel="Erase for good"
          isBusy={erase.isPending}
          failure={{ title: "Failed to erase them", error: erase.error }}
          onConfirm={() => erase.mutate({ leadId })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </div>
  );
}

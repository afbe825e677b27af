import { Merge } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Callout, Failure } from "@/components/ui/states";
import { toast } from "@/components/ui/toasts";
import {
  getLeadContract,
  type Lead,
  listLeadsContract,
  mergeLeadsContract,
} from "@/shared/contracts/leads/leads";
import { LeadPicker } from "./lead-picker";
import { nameOfLead } from "./lead-words";

/** Not while `isEdited`: saving those edits afterwards would overwrite what the merge brought. */
export function MergeLead({ lead, isEdited }: { lead: Lead; isEdited: boolean }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!useIsAdmin()) return null;
  return (
    <>
      <Button size="small" icon={Merge} disabled={isEdited} onClick={() => setIsOpen(true)}>
        Merge
      </Button>
      {isOpen && <MergeDialog lead={lead} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function MergeDialog({ lead, onClose }: { lead: Lead; onClose: () => void }) {
  const { leadId, agentId } = lead;
  const [other, setOther] = useState<Lead>();
  const merge = useAction(mergeLeadsContract, {
    refreshes: [getLeadContract, listLeadsContract],
    onSuccess() {
      toast.success("The two leads are now one");
      onClose();
    },
  });
  const address = lead.email ?? other?.email;

  return (
    <Dialog
      title={`Merge into ${nameOfLead(lead)}`}
      description="Choose the lead that is the same person."
      onClose={onClose}
    >
      <LeadPicker agentId={agentId} exceptId={leadId} chosen={other} onChoose={setOther} />
      {other && (
        <Callout tone="warning">
          The chats, bookings, orders and notes of {nameOfLead(other)} move here
          {address && `, and their mail goes to ${address}`}. This cannot be undone.
        </Callout>
      )}
      <Failure title="Failed to merge the leads" error={merge.error} />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={!other}
          isBusy={merge.isPending}
          onClick={() => other && merge.mutate({ leadId, otherLeadId: other.leadId })}
        >
          Merge leads
        </Button>
      </DialogActions>
    </Dialog>
  );
}

// The team's word on who someone on a channel is.
import { useState } from "react";
import { LeadPicker } from "@/components/leads/lead-picker";
import { nameOfLead } from "@/components/leads/lead-words";
import { useAction } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Callout, Failure } from "@/components/ui/states";
import { channelThreadContract, joinLeadContract } from "@/shared/contracts/channels";
import {
  type Conversation,
  getConversationContract,
} from "@/shared/contracts/conversations/conversations";
import type { Lead } from "@/shared/contracts/leads/leads";
import { useChannelThread } from "../use-thread";

const refreshes = [getConversationContract, channelThreadContract];

const whatItOpens = (name: string) =>
  `They can then see, move and cancel the bookings of ${name}, so be sure of it first.`;

export function WhoIsIt({ conversation }: { conversation: Conversation }) {
  const { conversationId, agentId, leadId, visitorName } = conversation;
  const claimed = useChannelThread(conversationId)?.claimedLead;
  const [isChoosing, setIsChoosing] = useState(false);
  const [chosen, choose] = useState<Lead>();
  const close = () => setIsChoosing(false);
  const join = useAction(joinLeadContract, { refreshes, onSuccess: close });
  const failure = <Failure title="Failed to join them" error={join.error} />;

  return (
    <div className="flex flex-col gap-2">
      {claimed && (
        <Callout tone="warning">
          <p>
            They gave the details of {claimed.name}. If you say that it is them, they can see, move
            and cancel that client's bookings.
          </p>
          <Button
            size="small"
            className="mt-2 text-ink"
            onClick={() => join.mutate({ conversationId, leadId: claimed.leadId })}
          >
            It is them
          </Button>
        </Callout>
      )}
      <div className="flex flex-wrap gap-2">
        {!leadId && !claimed && (
          <Button size="small" onClick={() => join.mutate({ conversationId })}>
            Save as a lead
          </Button>
        )}
        <Button size="small" onClick={() => setIsChoosing(true)}>
          Join to a client
        </Button>
      </div>
      {!isChoosing && failure}
      {isChoosing && (
        <Dialog
          title={`Who is ${visitorName}?`}
          description="Choose the lead that is the same person."
          onClose={close}
        >
          <LeadPicker agentId={agentId} exceptId={null} chosen={chosen} onChoose={choose} />
          {chosen && <Callout tone="warning">{whatItOpens(nameOfLead(chosen))}</Callout>}
          {failure}
          <DialogActions>
            <Button onClick={close}>Cancel</Button>
            <Button
              variant="primary"
              disabled={!chosen}
              isBusy={join.isPending}
              onClick={() => join.mutate({ conversationId, leadId: chosen?.leadId })}
            >
              Join them
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </div>
  );
}

import { UserRound } from "lucide-react";
import { useState } from "react";
import { ClientDialog } from "@/components/leads/client-dialog";
import { ClientMoney } from "@/components/leads/client-money";
import { ContactDetails } from "@/components/leads/contact-links";
import { Detail } from "@/components/leads/detail";
import { LeadHistory } from "@/components/leads/lead-history";
import { StatusField } from "@/components/leads/lead-words";
import { useLead, useUpdateLead } from "@/components/leads/use-leads";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";
import { fullTime } from "@/components/ui/time";
import type { Conversation } from "@/shared/contracts/conversations/conversations";
import { AssigneeField } from "./assignee";
import { WhoIsIt } from "./channel/who-is-it";

interface Props {
  conversation: Conversation;
  onOpenChat: (conversationId: string) => void;
}

export function VisitorDetails({ conversation, onOpenChat }: Props) {
  const { channel, contact, createdDate, leadId } = conversation;
  return (
    <div className="space-y-4 p-4">
      <h3 className="font-semibold">About this visitor</h3>
      <dl className="grid gap-3">
        {contact?.name && <Detail label="Name">{contact.name}</Detail>}
        {contact && <ContactDetails {...contact} />}
        {channel && <Detail label="Writes by">{channel}</Detail>}
        <Detail label="First wrote">{fullTime(createdDate)}</Detail>
      </dl>
      {channel && <WhoIsIt conversation={conversation} />}
      {!channel && !contact?.isProved && (
        <p className="text-xs text-ink-muted">
          {contact
            ? "Unproved: the visitor typed these details, and nobody has checked them."
            : "They haven't left any contact details."}
        </p>
      )}
      <AssigneeField conversation={conversation} />
      {leadId && <TheirLead leadId={leadId} conversation={conversation} onOpenChat={onOpenChat} />}
    </div>
  );
}

function TheirLead({ leadId, conversation, onOpenChat }: Props & { leadId: string }) {
  const { data: lead, error } = useLead(leadId);
  const [isOpen, setIsOpen] = useState(false);
  const update = useUpdateLead();
  if (!lead) return <Failure title="Failed to fetch the lead" error={error} />;

  const chats = lead.chats.filter((chat) => chat.conversationId !== conversation.conversationId);
  return (
    <>
      <Button size="small" icon={UserRound} onClick={() => setIsOpen(true)}>
        Client's page
      </Button>
      {isOpen && (
        <ClientDialog leadId={leadId} onOpenChat={onOpenChat} onClose={() => setIsOpen(false)} />
      )}
      <ClientMoney money={lead.money} />
      <StatusField value={lead.status} onChange={(status) => update.mutate({ leadId, status })} />
      <Failure title="Failed to update the lead" error={update.error} />
      {lead.notes && (
        <dl>
          <Detail label="Notes on this lead">
            <span className="whitespace-pre-wrap">{lead.notes}</span>
          </Detail>
        </dl>
      )}
      <LeadHistory lead={{ ...lead, chats }} chatsTitle="Other chats" onOpenChat={onOpenChat} />
    </>
  );
}

import { MessageSquare, UsersRound } from "lucide-react";
import { ShareLinkButton } from "@/components/agents/share-link-button";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useList } from "@/components/session/queries";
import { Avatar } from "@/components/ui/avatar";
import { IconButton } from "@/components/ui/button";
import { PagedList } from "@/components/ui/paged-list";
import { EmptyState } from "@/components/ui/states";
import { Age } from "@/components/ui/time";
import { type Lead, listLeadsContract } from "@/shared/contracts/leads";
import { EmailLink, PhoneLink } from "./contact-links";

interface Props {
  onOpenChat: (conversationId: string) => void;
}

export function LeadList({ onOpenChat }: Props) {
  const { agentId } = useActiveAgent();
  const leads = useList(
    listLeadsContract,
    { agentId },
    ({ name, payload }) => name === "leadsUpdated" && payload.agentId === agentId,
  );

  return (
    <PagedList
      query={leads}
      loadingLabel="Loading leads"
      failureTitle="Failed to fetch customer leads"
      empty={
        <EmptyState
          icon={UsersRound}
          title="No leads yet"
          hint="Visitors who leave their details will appear here."
        >
          <ShareLinkButton />
        </EmptyState>
      }
    >
      {(rows) => (
        <ul aria-label="Leads" className="@container divide-y">
          {rows.map((lead) => (
            <LeadRow key={lead.leadId} lead={lead} onOpenChat={onOpenChat} />
          ))}
        </ul>
      )}
    </PagedList>
  );
}

/** Columns where there is room, stacked lines where there is not. */
function LeadRow({ lead, onOpenChat }: Props & { lead: Lead }) {
  const { name, email, phone, triggerMessage, conversationId } = lead;
  const label = name ?? email ?? phone ?? "";
  return (
    <li className="flex items-center gap-3 px-4 py-3">
      <Avatar name={label} />
      <div className="grid min-w-0 grow grid-cols-1 items-center gap-x-6 gap-y-0.5 @2xl:grid-cols-[2fr_3fr_4fr]">
        <p className="truncate font-medium">
          {name ?? <span className="text-ink-muted">No name given</span>}
        </p>
        <p className="flex min-w-0 flex-col items-start text-[0.8125rem] *:max-w-full *:truncate *:py-0.5">
          {email && <EmailLink email={email} />}
          {phone && <PhoneLink phone={phone} />}
        </p>
        {triggerMessage && (
          <q title={triggerMessage} className="truncate text-[0.8125rem] text-ink-muted">
            {triggerMessage}
          </q>
        )}
      </div>
      <span className="text-right @2xl:w-14">
        <Age instant={lead.createdDate} />
      </span>
      <span className="w-8 shrink-0">
        {conversationId && (
          <IconButton
            icon={MessageSquare}
            label={`Open the chat with ${label}`}
            onClick={() => onOpenChat(conversationId)}
          />
        )}
      </span>
    </li>
  );
}

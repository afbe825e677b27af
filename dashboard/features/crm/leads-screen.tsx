import { useNavigate } from "react-router";
import { LeadList } from "@/components/leads/lead-list";
import { Page, Panel } from "@/dashboard/shell/page";
import { CHAT_LOGS_PATH } from "@/shared/admin-paths";

export default function LeadsScreen() {
  const navigate = useNavigate();
  return (
    <Page title="Customer Leads" hint="Everyone who left their details, with what they had asked.">
      <Panel>
        <LeadList
          onOpenChat={(conversationId) => void navigate(`${CHAT_LOGS_PATH}?chat=${conversationId}`)}
        />
      </Panel>
    </Page>
  );
}

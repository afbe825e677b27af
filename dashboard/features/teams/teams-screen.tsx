import { UserPlus } from "lucide-react";
import { useState } from "react";
import { TeamUnread } from "@/components/notifications/other-teams";
import { useCall } from "@/components/session/queries";
import { useClient, useIsAdmin } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { toastFailure } from "@/components/ui/toasts";
import { switchTeam } from "@/dashboard/session/browser-session";
import { Page } from "@/dashboard/shell/page";
import { teamDetailsContract } from "@/shared/contracts/teams";
import { InviteDialog } from "./invite-dialog";
import { Members } from "./members";
import { MyInvites } from "./my-invites";
import { ROLES } from "./roles";
import { Row, Rows } from "./rows";

export default function TeamsScreen() {
  const [isInviting, setIsInviting] = useState(false);
  return (
    <Page
      isNarrow
      title="My Teams"
      hint="A team shares its agents, chats, leads and plan."
      actions={
        useIsAdmin() && (
          <Button variant="primary" icon={UserPlus} onClick={() => setIsInviting(true)}>
            Invite a teammate
          </Button>
        )
      }
    >
      <MyInvites />
      <Members />
      <OtherTeams />
      {isInviting && <InviteDialog onClose={() => setIsInviting(false)} />}
    </Page>
  );
}

function OtherTeams() {
  const client = useClient();
  const otherTeams = useCall(teamDetailsContract, {}).data?.otherTeams ?? [];
  if (otherTeams.length === 0) return null;
  return (
    <Rows title="Your other teams">
      {otherTeams.map(({ teamId, teamName, role, agents }) => (
        <Row
          key={teamId}
          name={teamName}
          detail={`${ROLES[role].label} · ${agents.map(({ name }) => name).join(", ") || "No agents"}`}
        >
          <TeamUnread teamId={teamId} />
          <Button
            size="small"
            aria-label={`Switch to ${teamName}`}
            onClick={() =>
              void switchTeam(client, teamId).catch(toastFailure("Failed to switch team"))
            }
          >
            Switch
          </Button>
        </Row>
      ))}
    </Rows>
  );
}

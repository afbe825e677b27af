import { useCall } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { toastFailure } from "@/components/ui/toasts";
import { teamDetailsContract } from "@/shared/contracts/teams";
import { useUnreadElsewhere } from "./use-notifications";

interface Props {
  onSwitch: (teamId: string) => Promise<unknown>;
}

/** Above a team's notifications, where someone who was told of another team's would look for it. */
export function UnreadElsewhere({ onSwitch }: Props) {
  return useUnreadElsewhere().map((team) => (
    <TeamRow key={team.teamId} {...team} onSwitch={onSwitch} />
  ));
}

function TeamRow({ teamId, unread, onSwitch }: Props & { teamId: string; unread: number }) {
  const { data } = useCall(teamDetailsContract, {}, ({ name }) => name === "unreadChanged");
  const name = data?.otherTeams.find((team) => team.teamId === teamId)?.teamName ?? "another team";
  return (
    <div className="flex shrink-0 items-center gap-3 border-b px-4 py-2">
      <p className="line-clamp-2 grow wrap-anywhere text-ink-muted">
        <strong className="font-semibold text-ink">{unread} unread</strong> in {name}
      </p>
      <Button
        size="small"
        aria-label={`Switch to ${name}`}
        onClick={() => void onSwitch(teamId).catch(toastFailure("Failed to switch team"))}
      >
        Switch
      </Button>
    </div>
  );
}

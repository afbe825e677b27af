import { ArrowLeftRight } from "lucide-react";
import { MenuItem } from "@/components/ui/menu";
import { toastFailure } from "@/components/ui/toasts";
import { teamDetailsContract } from "@/shared/contracts/teams";
import { useCall } from "./queries";

/** One item for each of this person's other teams. */
export function TeamMenuItems({ onChoose }: { onChoose: (teamId: string) => Promise<unknown> }) {
  const { data } = useCall(teamDetailsContract, {});
  return data?.otherTeams.map(({ teamId, teamName }) => (
    <MenuItem
      key={teamId}
      icon={ArrowLeftRight}
      onSelect={() => onChoose(teamId).catch(toastFailure("Failed to switch team"))}
    >
      <span className="truncate">Switch to {teamName}</span>
    </MenuItem>
  ));
}

import clsx from "clsx";
import { Badge } from "@/components/ui/badge";
import { useUnreadElsewhere } from "./use-notifications";

/** For the button that opens a team switcher. */
export function OtherTeamsDot({ className }: { className?: string }) {
  if (useUnreadElsewhere().length === 0) return null;
  return (
    <span className={clsx("absolute size-2 rounded-full bg-accent ring-2 ring-surface", className)}>
      <span className="sr-only">Unread in another team</span>
    </span>
  );
}

/** For one of the person's other teams, in a switcher. */
export function TeamUnread({ teamId }: { teamId: string }) {
  const team = useUnreadElsewhere().find((each) => each.teamId === teamId);
  return team && <Badge tone="accent">{team.unread} unread</Badge>;
}

import { perPeriod } from "@/components/memberships/membership-words";
import type { Interval } from "@/shared/contracts/catalog/products";
import type { Grant } from "@/shared/contracts/packs";
import { t } from "@/shared/labels/labels";
import { nameOfLife, nameOfSessions } from "@/shared/money/pack-words";
import { useCovered } from "./use-covered";

interface Props {
  agentId: string;
  grant: Grant;
  /** A membership's, whose sessions come again. */
  interval?: Interval | null;
}

/** How many sessions of what, and for how long. */
export function PackTerms({ agentId, grant, interval }: Props) {
  const { names } = useCovered(agentId, grant.eventTypeIds);
  const covered = nameOfSessions(t, grant.credits, names);
  return (
    <div className="wrap-anywhere">
      <p>{interval && grant.credits ? perPeriod(covered, interval) : covered}</p>
      {!interval && <p className="text-ink-muted">{nameOfLife(t, grant.validDays)}</p>}
    </div>
  );
}

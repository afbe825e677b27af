import { Stethoscope } from "lucide-react";
import { useAction } from "@/components/session/queries";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/states";
import { Panel } from "@/dashboard/shell/page";
import { examineContract } from "@/shared/contracts/operations";

const BADGES = {
  fine: <Badge tone="accent">Fine</Badge>,
  warning: <Badge tone="warning">Look at this</Badge>,
  broken: <Badge tone="danger">Broken</Badge>,
};

export function Checkup() {
  const examine = useAction(examineContract);
  return (
    <Panel className="gap-4 p-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="font-semibold">Check-up</h2>
          <p className="mt-0.5 text-ink-muted">
            Tries storage, backups and every provider that is set.
          </p>
        </div>
        <Button icon={Stethoscope} isBusy={examine.isPending} onClick={() => examine.mutate({})}>
          Check everything
        </Button>
      </div>
      <Failure title="Failed to run the check-up" error={examine.error} />
      {examine.data && (
        <ul className="divide-y">
          {examine.data.map(({ subject, status, detail }) => (
            <li key={subject} className="flex items-start justify-between gap-3 py-2.5">
              <div className="min-w-0">
                <p className="font-medium">{subject}</p>
                <p className="wrap-anywhere text-ink-muted">{detail}</p>
              </div>
              {BADGES[status]}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

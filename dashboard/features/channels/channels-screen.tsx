import { Plus } from "lucide-react";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { Loaded } from "@/components/session/loaded";
import { useCall } from "@/components/session/queries";
import { Button } from "@/components/ui/button";
import { Page, Panel } from "@/dashboard/shell/page";
import { type ChannelKind, listChannelsContract } from "@/shared/contracts/channels";
import { ConnectDialog } from "./connect-dialog";
import { ConnectionPanel } from "./connection-panel";

export default function ChannelsScreen() {
  const { agentId } = useActiveAgent();
  const query = useCall(
    listChannelsContract,
    { agentId },
    ({ name }) => name === "channelsUpdated",
  );
  const [adding, setAdding] = useState<ChannelKind>();
  const { kinds = [], connections = [] } = query.data ?? {};
  return (
    <Page
      isNarrow
      title="Channels"
      hint="Let customers ask and book wherever they write to you. It all arrives in Chat Logs."
    >
      <Loaded query={query} what="channels" />
      {kinds.flatMap((kind) =>
        connections
          .filter((connection) => connection.kind === kind.kind)
          .map((connection) => (
            <ConnectionPanel key={connection.channelId} {...{ agentId, kind, connection }} />
          )),
      )}
      {kinds.length > 0 && (
        <Panel>
          <ul aria-label="Channels to connect" className="divide-y">
            {kinds.map((kind) => (
              <li key={kind.kind} className="flex items-center gap-4 p-4">
                <div className="min-w-0 grow">
                  <h2 className="font-semibold">{kind.title}</h2>
                  <p className="text-[0.8125rem] text-ink-muted">{kind.setUp.summary}</p>
                </div>
                <Button
                  size="small"
                  icon={Plus}
                  aria-label={`Connect ${kind.title}`}
                  onClick={() => setAdding(kind)}
                >
                  Connect
                </Button>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {adding && (
        <ConnectDialog agentId={agentId} kind={adding} onClose={() => setAdding(undefined)} />
      )}
    </Page>
  );
}

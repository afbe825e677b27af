import { CircleAlert, CircleCheck, Pencil, Unplug } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/session/queries";
import { Badge } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Callout, Failure } from "@/components/ui/states";
import { Switch } from "@/components/ui/switch";
import { Panel } from "@/dashboard/shell/page";
import {
  type ChannelKind,
  type Check,
  checkChannelContract,
  type Connection,
  disconnectChannelContract,
  listChannelsContract,
  updateChannelContract,
} from "@/shared/contracts/channels";
import { ConnectDialog } from "./connect-dialog";
import { Steps } from "./steps";

const refreshes = [listChannelsContract];

function ToCopy({ label, text }: { label: string; text: string }) {
  return (
    <div className="flex items-center gap-3">
      <p className="min-w-0 grow text-[0.8125rem]">
        <span className="block font-medium">{label}</span>
        <code className="wrap-anywhere text-ink-muted">{text}</code>
      </p>
      <CopyButton size="small" text={text} aria-label={`Copy the ${label.toLowerCase()}`}>
        Copy
      </CopyButton>
    </div>
  );
}

function Checks({ checks }: { checks: Check[] }) {
  return (
    <ul aria-label="Test results" aria-live="polite" className="space-y-2 text-[0.8125rem]">
      {checks.map(({ title, problem }) => (
        <li key={title} className="flex gap-2">
          {problem ? (
            <CircleAlert aria-label="Not yet" className="mt-0.5 size-4 shrink-0 text-warning" />
          ) : (
            <CircleCheck aria-label="Done" className="mt-0.5 size-4 shrink-0 text-accent-ink" />
          )}
          <p className="min-w-0 wrap-anywhere">
            {title}
            <span className="block text-ink-muted">{problem}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  agentId: string;
  kind: ChannelKind;
  connection: Connection;
}

export function ConnectionPanel({ agentId, kind, connection }: Props) {
  const { channelId, label, fault, isDrafted, webhook, lastHeardDate } = connection;
  const [open, setOpen] = useState<"edit" | "disconnect">();
  const close = () => setOpen(undefined);
  const check = useAction(checkChannelContract, { refreshes });
  const update = useAction(updateChannelContract, { refreshes });
  const disconnect = useAction(disconnectChannelContract, { refreshes });
  const isUnfinished = !!webhook && !lastHeardDate;

  return (
    <Panel>
      <section
        aria-label={`${kind.title}: ${label}`}
        className="flex flex-col gap-3 bg-surface p-4"
      >
        <div className="flex items-start justify-between gap-3">
          <h2 className="min-w-0 font-semibold wrap-anywhere">
            {kind.title} <span className="font-normal text-ink-muted">{label}</span>
          </h2>
          {fault ? (
            <Badge tone="danger">Stopped</Badge>
          ) : (
            <Badge tone={isUnfinished ? "warning" : "accent"}>
              {isUnfinished ? "Finish the set-up" : "Connected"}
            </Badge>
          )}
        </div>
        {fault && (
          <Callout tone="danger">
            <p>{fault} Replies are kept, and go out once it is mended.</p>
            <Button size="small" className="mt-2 text-ink" onClick={() => setOpen("edit")}>
              Mend it
            </Button>
          </Callout>
        )}
        {webhook && (
          <details open={isUnfinished}>
            <summary className="cursor-pointer text-[0.8125rem] font-medium">
              Have messages delivered here
            </summary>
            <div className="mt-3 flex flex-col gap-3">
              <Steps steps={kind.setUp.laterSteps ?? []} />
              <ToCopy label="Callback address" text={webhook.url} />
              {webhook.verifyToken && <ToCopy label="Verify token" text={webhook.verifyToken} />}
            </div>
          </details>
        )}
        <div className="flex flex-wrap items-center gap-1">
          <Switch
            label="The agent answers by itself"
            isOn={!isDrafted}
            onChange={(isOn) => update.mutate({ channelId, isDrafted: !isOn })}
          />
          <div className="ms-auto flex items-center gap-1">
            <Button
              size="small"
              isBusy={check.isPending}
              onClick={() => check.mutate({ channelId })}
            >
              Test it
            </Button>
            <IconButton icon={Pencil} label="Change its details" onClick={() => setOpen("edit")} />
            <IconButton icon={Unplug} label="Disconnect" onClick={() => setOpen("disconnect")} />
          </div>
        </div>
        {isDrafted && (
          <p className="text-xs text-ink-muted">
            The agent drafts a reply where it can, and you send it from Chat Logs.
          </p>
        )}
        <Failure error={update.error ?? check.error} />
        {check.data && <Checks checks={check.data} />}
      </section>
      {open === "edit" && <ConnectDialog {...{ agentId, kind, connection }} onClose={close} />}
      {open === "disconnect" && (
        <ConfirmDialog
          title={`Disconnect ${label}?`}
          description="Its messages stop arriving here, and replies that are waiting are not sent. Its chats stay."
          confirmLabel="Disconnect"
          isBusy={disconnect.isPending}
          failure={{ title: "Failed to disconnect it", error: disconnect.error }}
          onConfirm={() => disconnect.mutate({ channelId })}
          onClose={close}
        />
      )}
    </Panel>
  );
}

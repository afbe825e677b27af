import clsx from "clsx";
import { MessageSquare } from "lucide-react";
import { Segmented } from "@/components/ui/segmented";
import { EmptyState } from "@/components/ui/states";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import type { ConversationFilter } from "@/shared/contracts/conversations";
import { ConversationList } from "./conversation-list";
import { Thread } from "./thread";
import { useConversations } from "./use-conversations";

const FILTERS = [
  { value: "open", label: "Open" },
  { value: "needsPerson", label: "Needs a person" },
  { value: "resolved", label: "Resolved" },
] as const;

const KEYS = { "J / K": "Next, previous", R: "Reply", H: "Hand back", E: "Resolve" };

export interface InboxView {
  filter: ConversationFilter;
  conversationId?: string;
}

/** List, thread and visitor sit side by side where there is room, and stack where there is not. */
export function Inbox({
  view,
  onChange,
}: {
  view: InboxView;
  onChange: (view: InboxView) => void;
}) {
  const { filter, conversationId } = view;
  const select = (id?: string) => onChange({ filter, conversationId: id });

  const ids = useConversations(filter).data?.map((row) => row.conversationId) ?? [];
  const step = (by: number) =>
    select(ids[ids.indexOf(conversationId ?? "") + by] ?? conversationId);
  useHotkeys({ j: () => step(1), k: () => step(-1) });

  return (
    <div className="@container flex min-h-0 grow">
      <div
        className={clsx(
          "flex w-full shrink-0 flex-col @3xl:w-84 @3xl:border-r",
          conversationId && "@max-3xl:hidden",
        )}
      >
        <div className="flex h-11 shrink-0 items-center border-b px-3 @3xl:h-14">
          <Segmented
            label="Show"
            options={FILTERS}
            value={filter}
            onChange={(next) => onChange({ ...view, filter: next })}
          />
        </div>
        <div className="relative flex min-h-0 grow flex-col overflow-y-auto">
          <ConversationList filter={filter} selectedId={conversationId} onSelect={select} />
        </div>
      </div>
      {conversationId ? (
        <Thread key={conversationId} conversationId={conversationId} onBack={() => select()} />
      ) : (
        <NothingSelected />
      )}
    </div>
  );
}

function NothingSelected() {
  return (
    <div className="hidden grow @3xl:flex">
      <EmptyState
        icon={MessageSquare}
        title="Pick a chat to read it"
        hint="Replying pauses the agent until you hand the chat back."
      >
        <dl className="grid grid-cols-[auto_auto] items-center gap-x-3 gap-y-2 text-left text-xs text-ink-muted">
          {Object.entries(KEYS).map(([key, action]) => (
            <div key={key} className="contents">
              <dt className="justify-self-end rounded-control border bg-raised px-2 py-0.5 font-medium">
                {key}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </EmptyState>
    </div>
  );
}

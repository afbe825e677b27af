import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { Segmented } from "@/components/ui/segmented";
import { AddCheckButton } from "./add-check";
import { CheckList } from "./check-list";
import { TaughtList } from "./taught-list";
import { TestChat } from "./test-chat";
import { UnansweredList } from "./unanswered-list";

const PARTS = [
  { value: "unanswered", label: "Unanswered" },
  { value: "taught", label: "Taught" },
  { value: "checks", label: "Checks" },
  { value: "test", label: "Test" },
] as const;

/** The whole teaching loop, at the side panel's width. */
export function TeachingTab({ onOpenChat }: { onOpenChat: (conversationId: string) => void }) {
  const { agentId } = useActiveAgent();
  const [part, setPart] = useState<(typeof PARTS)[number]["value"]>("unanswered");
  return (
    <>
      <div className="flex h-11 shrink-0 items-center border-b px-2">
        <Segmented label="Teaching" options={PARTS} value={part} onChange={setPart} />
      </div>
      <div key={agentId} className="flex min-h-0 grow flex-col overflow-y-auto">
        {part === "unanswered" && <UnansweredList onOpenChat={onOpenChat} />}
        {part === "taught" && <TaughtList />}
        {part === "test" && <TestChat />}
        {part === "checks" && (
          <>
            <div className="flex justify-end border-b px-4 py-2.5">
              <AddCheckButton size="small" />
            </div>
            <CheckList />
          </>
        )}
      </div>
    </>
  );
}

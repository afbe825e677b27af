import { CircleCheck, MessageSquare, ThumbsDown, X } from "lucide-react";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useAction, useList } from "@/components/session/queries";
import { Badge } from "@/components/ui/badge";
import { Button, IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/dialog";
import { PagedList } from "@/components/ui/paged-list";
import { EmptyState } from "@/components/ui/states";
import { Age } from "@/components/ui/time";
import {
  dismissUnansweredContract,
  listUnansweredContract,
  type Unanswered,
} from "@/shared/contracts/teaching";
import { type Lesson, TeachDialog } from "./teach-dialog";
import { onTeaching, refreshes, visitors } from "./use-teaching";

export function UnansweredList({ onOpenChat }: { onOpenChat: (conversationId: string) => void }) {
  const { agentId } = useActiveAgent();
  const groups = useList(
    listUnansweredContract,
    { agentId },
    // A reply in person changes how many are waiting.
    (event) =>
      onTeaching(agentId)(event) ||
      (event.name === "chatUpdated" && event.payload.sender === "member"),
  );
  // Kept here, so that a row which leaves the list does not take a half-written answer with it.
  const [lesson, setLesson] = useState<Lesson>();

  return (
    <>
      <PagedList
        query={groups}
        loadingLabel="Loading unanswered questions"
        failureTitle="Failed to fetch unanswered questions"
        empty={
          <EmptyState
            icon={CircleCheck}
            title="No unanswered questions"
            hint="When your agent doesn't know, or a visitor gives it a thumbs-down, the question waits here. Answer it once, and the agent knows."
          />
        }
      >
        {(rows) => (
          <ul aria-label="Unanswered questions" className="divide-y">
            {rows.map((group) => (
              <Row
                key={group.groupId}
                group={group}
                onOpenChat={() => onOpenChat(group.conversationId)}
                onAnswer={(question) =>
                  setLesson({
                    title: "Answer once",
                    agentId,
                    question,
                    answer: "",
                    group,
                    visitorName: group.visitorName,
                  })
                }
              />
            ))}
          </ul>
        )}
      </PagedList>
      {lesson && <TeachDialog lesson={lesson} onClose={() => setLesson(undefined)} />}
    </>
  );
}

interface RowProps {
  group: Unanswered;
  onAnswer: (question: string) => void;
  onOpenChat: () => void;
}

function Row({ group, onAnswer, onOpenChat }: RowProps) {
  const { agentId } = useActiveAgent();
  const { groupId, asked, waiting, thumbsDown } = group;
  const [question = "", ...others] = group.wordings;
  const [isDismissing, setIsDismissing] = useState(false);
  const dismiss = useAction(dismissUnansweredContract, { refreshes });

  return (
    <li className="flex flex-wrap items-center justify-end gap-x-4 gap-y-2 px-4 py-3">
      <div className="flex min-w-0 grow basis-64 flex-col gap-1">
        <p dir="auto" className="line-clamp-3 font-medium wrap-anywhere">
          {question}
        </p>
        {others.length > 0 && (
          <p className="line-clamp-2 text-xs wrap-anywhere text-ink-muted">
            Also: {others.join(" · ")}
          </p>
        )}
        <p className="flex flex-wrap items-center gap-2 text-xs text-ink-muted">
          Asked by {visitors(asked)}
          {waiting > 0 && <Badge tone="warning">{waiting} waiting</Badge>}
          {thumbsDown > 0 && <Badge icon={ThumbsDown}>{thumbsDown} not helpful</Badge>}
          <Age instant={group.lastAskedDate} />
        </p>
      </div>
      <div className="flex gap-1">
        <IconButton icon={MessageSquare} label="Open the latest chat" onClick={onOpenChat} />
        <IconButton icon={X} label="Dismiss" onClick={() => setIsDismissing(true)} />
        <Button size="small" className="ms-1" onClick={() => onAnswer(question)}>
          Answer
        </Button>
      </div>
      {isDismissing && (
        <ConfirmDialog
          title={`Dismiss “${question}”?`}
          description="Nobody is sent an answer. It comes back if it is asked again."
          confirmLabel="Dismiss"
          isBusy={dismiss.isPending}
          failure={{ title: "Not dismissed", error: dismiss.error }}
          onConfirm={() => dismiss.mutate({ agentId, groupId })}
          onClose={() => setIsDismissing(false)}
        />
      )}
    </li>
  );
}

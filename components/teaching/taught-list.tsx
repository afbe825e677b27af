import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { useAction, useList } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { Button, IconButton } from "@/components/ui/button";
import { PagedList } from "@/components/ui/paged-list";
import {
  forgetTaughtContract,
  listTaughtContract,
  type TaughtAnswer,
} from "@/shared/contracts/teaching";
import { RemoveButton } from "./remove-button";
import { type Lesson, TeachDialog } from "./teach-dialog";
import { onTeaching, refreshes } from "./use-teaching";

export function TaughtList() {
  const { agentId } = useActiveAgent();
  const answers = useList(listTaughtContract, { agentId }, onTeaching(agentId));
  const [lesson, setLesson] = useState<Lesson>();

  return (
    <>
      <div className="flex shrink-0 items-center justify-between gap-3 border-b px-4 py-2.5">
        <h2 className="font-semibold">Taught answers</h2>
        <Button
          size="small"
          icon={Plus}
          onClick={() => setLesson({ title: "Teach an answer", agentId, question: "", answer: "" })}
        >
          Teach
        </Button>
      </div>
      <PagedList
        query={answers}
        loadingLabel="Loading taught answers"
        failureTitle="Failed to fetch taught answers"
        empty={
          <p className="p-4 text-ink-muted">
            None yet. What you teach here, or from a chat, outranks your documents.
          </p>
        }
      >
        {(rows) => (
          <ul aria-label="Taught answers" className="divide-y">
            {rows.map((taught) => (
              <Row
                key={taught.answerId}
                taught={taught}
                onEdit={() => setLesson({ ...taught, title: "Edit the answer", agentId })}
              />
            ))}
          </ul>
        )}
      </PagedList>
      {lesson && <TeachDialog lesson={lesson} onClose={() => setLesson(undefined)} />}
    </>
  );
}

function Row({
  taught: { answerId, question, answer },
  onEdit,
}: {
  taught: TaughtAnswer;
  onEdit: () => void;
}) {
  const { agentId } = useActiveAgent();
  const isAdmin = useIsAdmin();
  const forget = useAction(forgetTaughtContract, { refreshes });
  return (
    <li className="flex items-start gap-1 py-3 ps-4 pe-2">
      <div dir="auto" className="min-w-0 grow wrap-anywhere">
        <p className="font-medium">{question}</p>
        <p className="line-clamp-2 text-ink-muted">{answer}</p>
      </div>
      {isAdmin && (
        <IconButton icon={Pencil} label={`Edit the answer to “${question}”`} onClick={onEdit} />
      )}
      <RemoveButton
        what={`the answer to “${question}”`}
        consequence="Your agent forgets it, and its check goes too."
        removal={forget}
        onConfirm={() => forget.mutate({ agentId, answerId })}
      />
    </li>
  );
}

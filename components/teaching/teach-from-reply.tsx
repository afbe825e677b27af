import { ThumbsDown } from "lucide-react";
import { useState } from "react";
import { useCall } from "@/components/session/queries";
import { Badge } from "@/components/ui/badge";
import { hasEarlier } from "@/shared/client/thread";
import type { Conversation, Message } from "@/shared/contracts/conversations/conversations";
import { listUnansweredContract } from "@/shared/contracts/teaching";
import { plainText } from "@/shared/text/light-markdown";
import { MessageAction } from "./message-action";
import { type Lesson, TeachDialog } from "./teach-dialog";
import { onTeaching } from "./use-teaching";

interface Props {
  conversation: Conversation;
  reply: Message;
  thread: Message[];
}

/** Under the agent's reply, corrects it. Under a teammate's, saves it to the brain. */
export function TeachFromReply({ conversation, reply, thread }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const upTo = reply.answersSeq ?? reply.seq;
  const question = thread.findLast(({ sender, seq }) => sender === "visitor" && seq <= upTo);
  if (reply.sender === "visitor") return null;

  const isAgents = reply.sender === "agent";
  const action = (
    <MessageAction onClick={() => setIsOpen(true)}>
      {isAgents ? "Correct this" : "Save to brain"}
    </MessageAction>
  );
  // Its room is kept, so that the thread does not move when the question is loaded.
  if (!question) return hasEarlier(thread) && <div className="invisible flex">{action}</div>;

  const lesson = {
    title: isAgents ? "Correct the agent" : "Save this reply to the brain",
    agentId: conversation.agentId,
    question: question.content,
    // A reply with no source is no start for a correction.
    answer: isAgents ? (reply.sources.length > 0 ? plainText(reply.content) : "") : reply.content,
    visitorName: conversation.contact?.name,
  };
  return (
    <div className="flex items-center gap-1 self-end">
      {reply.rating === "down" && <Badge icon={ThumbsDown}>Not helpful</Badge>}
      {action}
      {isOpen && (
        <WithThoseWaiting lesson={lesson} question={question} onClose={() => setIsOpen(false)} />
      )}
    </div>
  );
}

/** If the question is on the Unanswered list, this answers it there too. */
function WithThoseWaiting({
  lesson,
  question,
  onClose,
}: {
  lesson: Lesson;
  question: Message;
  onClose: () => void;
}) {
  const { agentId } = lesson;
  const asked = { agentId, conversationId: question.conversationId, questionSeq: question.seq };
  const groups = useCall(listUnansweredContract, asked, onTeaching(agentId));
  if (groups.isPending) return null;
  return <TeachDialog lesson={{ ...lesson, group: groups.data?.[0] }} onClose={onClose} />;
}

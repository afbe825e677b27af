import clsx from "clsx";
import { MessageSquareQuote } from "lucide-react";
import { useRef, useState } from "react";
import { Composer } from "@/components/chat/composer";
import type { SendFile } from "@/components/chat/staged-file";
import { useDraft } from "@/components/chat/use-draft";
import { useAction } from "@/components/session/queries";
import { useSession } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import { toastFailure } from "@/components/ui/toasts";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { newUuid } from "@/shared/client/uuid";
import type { Conversation } from "@/shared/contracts/conversations/conversations";
import { addNoteContract, listNotesContract } from "@/shared/contracts/conversations/inbox";
import { BeforeReplying } from "./channel/before-replying";
import { SavedRepliesDialog } from "./saved-replies-dialog";
import { SavedReplyPicker } from "./saved-reply-picker";
import { SendCard } from "./send-card";
import { unsentShelf } from "./unsent";
import { useTypeToWrite } from "./use-type-to-write";

const MODES = [
  { value: "reply", label: "Reply" },
  { value: "note", label: "Private note" },
] as const;
type Mode = (typeof MODES)[number]["value"];

interface Props {
  conversation: Conversation;
  onReply: (content: string) => void;
  onReplyWithFile: SendFile;
  /** The reply's draft changed. Writing a note shows the visitor nothing. */
  onTyped: (draft: string) => void;
}

export function ReplyBox({ conversation, onReply, onReplyWithFile, onTyped }: Props) {
  const { conversationId, heldBy } = conversation;
  const { email } = useSession().profile;
  // Apart, so that no note is sent as a reply.
  const [reply, setReply] = useDraft(unsentShelf(email, "reply", conversationId));
  const noteShelf = unsentShelf<string>(email, "note", conversationId);
  const [note, setNote] = useDraft(noteShelf);
  const [mode, setMode] = useState<Mode>(note && !reply ? "note" : "reply");
  const [isManaging, setIsManaging] = useState(false);
  const composer = useRef<{ focus: () => void }>(null);
  const isNote = mode === "note";
  const draft = isNote ? note : reply;

  function setDraft(text: string) {
    if (isNote) return setNote(text);
    setReply(text);
    onTyped(text);
  }

  function begin(next: Mode) {
    setMode(next);
    composer.current?.focus();
  }
  useHotkeys({ r: () => begin("reply"), n: () => begin("note") });
  useTypeToWrite(() => composer.current?.focus());

  const addNote = useAction(addNoteContract, {
    refreshes: [listNotesContract],
    onError(error, { content }) {
      setNote(`${content}\n${noteShelf.read() ?? ""}`.trim());
      toastFailure("Failed to save the note")(error);
    },
  });
  const onNote = (content: string) =>
    addNote.mutate({ conversationId, noteId: newUuid(), content });

  const replyHint = heldBy === "agent" ? "Reply to take over from the agent" : "Write a reply";
  return (
    <div className="shrink-0 px-3 pb-3">
      {conversation.channel && <BeforeReplying conversation={conversation} />}
      <div className="@container flex h-10 items-center">
        <Segmented label="Write" options={MODES} value={mode} onChange={begin} />
        <span className="grow" />
        {!isNote && <SendCard conversation={conversation} />}
        <Button
          variant="ghost"
          size="small"
          icon={MessageSquareQuote}
          onClick={() => setIsManaging(true)}
        >
          <span className="@max-xs:sr-only">Saved replies</span>
        </Button>
      </div>
      <SavedReplyPicker
        draft={draft}
        onPick={(content) => {
          setDraft(content);
          composer.current?.focus();
        }}
      >
        <div className={clsx(isNote && "*:border-dashed *:border-warning *:bg-warning-wash")}>
          <Composer
            ref={composer}
            label={isNote ? "Private note" : "Reply"}
            placeholder={isNote ? "Only your team sees this" : replyHint}
            value={draft}
            onChange={setDraft}
            onSend={isNote ? onNote : onReply}
            onSendFile={isNote ? undefined : onReplyWithFile}
          />
        </div>
      </SavedReplyPicker>
      {isManaging && (
        <SavedRepliesDialog
          onPick={(content) => {
            setDraft(`${draft} ${content}`.trim());
            setIsManaging(false);
          }}
          onClose={() => setIsManaging(false)}
        />
      )}
    </div>
  );
}

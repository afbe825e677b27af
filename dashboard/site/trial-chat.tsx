import { Fragment, useState } from "react";
import { Bubble, Sources } from "@/components/chat/bubble";
import { Composer } from "@/components/chat/composer";
import { MarkdownText, TypedText } from "@/components/chat/rich-text";
import { Scroller } from "@/components/chat/scroller";
import { Prompts } from "@/components/chat/welcome";
import { Writing } from "@/components/chat/writing";
import { Avatar } from "@/components/ui/avatar";
import { Failure } from "@/components/ui/states";
import type { TrialQuestion, TrialReply } from "@/shared/contracts/drafts";

const RETRY_MS = 2000;
const REMEMBERED = 3;

interface Props {
  name: string;
  logo?: string | null;
  status: string;
  welcome: string;
  prompts: string[];
  /** What it says when it doesn't know. */
  apology: string;
  ask: (asked: TrialQuestion) => Promise<TrialReply>;
}

/** A title that heads the answer adds nothing below it, unless it is a link. */
const worthCiting = ({ content, sources }: Extract<TrialReply, { outcome: "answered" }>) =>
  sources.filter(({ sourceUrl, documentTitle }) => sourceUrl || !content.includes(documentTitle));

/** A chat that lives only in this page. */
export function TrialChat({ name, logo, status, welcome, prompts, apology, ask }: Props) {
  const [turns, setTurns] = useState<{ id: number; question: string; reply?: TrialReply }[]>([]);
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<unknown>();

  async function send(question: string) {
    const id = performance.now();
    const earlier = turns
      .filter(({ reply }) => reply)
      .slice(-REMEMBERED)
      .map((turn) => turn.question);
    setError(undefined);
    setTurns((all) => [...all, { id, question }]);
    try {
      while (true) {
        const reply = await ask({ question, earlier });
        setTurns((all) => all.map((turn) => (turn.id === id ? { ...turn, reply } : turn)));
        if (reply.outcome !== "reading") return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    } catch (failure) {
      setTurns((all) => all.filter((turn) => turn.id !== id));
      setTyped((since) => since || question);
      setError(failure);
    }
  }

  return (
    <div className="flex h-120 min-w-0 flex-col overflow-hidden rounded-bubble border border-line-strong bg-surface text-[0.9375rem] shadow-float">
      <div className="flex items-center gap-3 border-b px-4 py-3">
        <Avatar isAgent size="large" name={name} image={logo} />
        <div className="min-w-0">
          <p className="truncate font-semibold">{name}</p>
          <p className="flex items-center gap-1.5 text-xs text-ink-muted">
            <span className="size-1.5 shrink-0 rounded-full bg-accent" />
            {status}
          </p>
        </div>
      </div>
      <Scroller jumpKey={turns.at(-1)?.id.toString()}>
        <div role="log" aria-label="Messages" className="flex flex-col gap-3">
          <Bubble look="other">{welcome}</Bubble>
          {turns.map(({ id, question, reply }) => (
            <Fragment key={id}>
              <Bubble look="own">
                <TypedText text={question} />
              </Bubble>
              {(!reply || reply.outcome === "reading") && <Writing />}
              {reply?.outcome === "reading" && (
                <p className="text-sm text-ink-muted">
                  I'm reading my pages for the first time, so this answer takes longer. It will
                  appear here.
                </p>
              )}
              {reply?.outcome === "declined" && <Bubble look="other">{apology}</Bubble>}
              {reply?.outcome === "answered" && (
                <Bubble look="other">
                  <MarkdownText markdown={reply.content} />
                  <Sources sources={worthCiting(reply)} />
                </Bubble>
              )}
            </Fragment>
          ))}
        </div>
        {turns.length === 0 && <Prompts prompts={prompts} onAsk={(prompt) => void send(prompt)} />}
      </Scroller>
      <div className="flex flex-col gap-2 px-3 pb-3">
        <Failure error={error} />
        <Composer
          label="Message"
          placeholder="Ask a question"
          value={typed}
          onChange={setTyped}
          onSend={(question) => void send(question)}
        />
      </div>
    </div>
  );
}

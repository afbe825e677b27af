import { RotateCcw } from "lucide-react";
import { Fragment, useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { Bubble } from "@/components/chat/bubble";
import { Composer } from "@/components/chat/composer";
import { MarkdownText, TypedText } from "@/components/chat/rich-text";
import { Scroller } from "@/components/chat/scroller";
import { Writing } from "@/components/chat/writing";
import { useAction } from "@/components/session/queries";
import { Button, IconButton } from "@/components/ui/button";
import { Callout, Failure } from "@/components/ui/states";
import { TEST_CHAT_HISTORY, testChatContract, type TestReply } from "@/shared/contracts/answering";
import type { Source } from "@/shared/contracts/brain";
import { plainText } from "@/shared/text/light-markdown";
import { MessageAction } from "./message-action";
import { type Lesson, TeachDialog } from "./teach-dialog";

type Exchange = TestReply & { question: string };

const historyOf = (exchanges: Exchange[]) =>
  exchanges
    .flatMap(({ question, content }) => [
      { sender: "visitor" as const, content: question },
      { sender: "agent" as const, content },
    ])
    .slice(-TEST_CHAT_HISTORY);

/** Fills its parent's height. */
export function TestChat() {
  const { agentId, prompts } = useActiveAgent();
  const [draft, setDraft] = useState("");
  const [exchanges, setExchanges] = useState<Exchange[]>([]);
  const [lesson, setLesson] = useState<Lesson>();
  const ask = useAction(testChatContract, {
    onSuccess: (reply, { question }) => setExchanges((all) => [...all, { ...reply, question }]),
    onError: (_, { question }) => setDraft((typed) => typed || question),
  });

  function teach({ question, content, isDeclined }: Exchange) {
    setLesson({
      title: "Teach an answer",
      agentId,
      question,
      answer: isDeclined ? "" : plainText(content),
    });
  }

  return (
    <section aria-label="Test chat" className="flex min-h-0 grow flex-col">
      <div className="flex shrink-0 items-center justify-between border-b py-2.5 ps-4 pe-2">
        <h2 className="font-semibold">Test chat</h2>
        <IconButton icon={RotateCcw} label="Start again" onClick={() => setExchanges([])} />
      </div>
      <Scroller jumpKey={String(ask.submittedAt)}>
        <p className="text-[0.8125rem] text-ink-muted">
          See what a visitor would be told, and why. This makes no lead and notifies nobody. A
          model's replies use credits.
        </p>
        {exchanges.length === 0 && !ask.isPending && prompts.length > 0 && (
          <ul aria-label="Questions to try" className="mt-3 flex flex-col items-start gap-2">
            {prompts.map((question) => (
              <li key={question} className="max-w-full">
                <Button
                  size="small"
                  className="max-w-full"
                  onClick={() => ask.mutate({ agentId, question, history: [] })}
                >
                  <span className="truncate">{question}</span>
                </Button>
              </li>
            ))}
          </ul>
        )}
        <div aria-live="polite" className="flex flex-col gap-1">
          {exchanges.map((exchange, index) => (
            <Fragment key={index}>
              <Asked question={exchange.question} />
              <Answered exchange={exchange} onTeach={() => teach(exchange)} />
            </Fragment>
          ))}
        </div>
        {ask.isPending && (
          <>
            <Asked question={ask.variables.question} />
            <Writing />
          </>
        )}
      </Scroller>
      <div className="flex shrink-0 flex-col gap-2 px-3 pb-3">
        <Failure error={ask.error} />
        <Composer
          label="Question"
          placeholder="Ask as a visitor would"
          value={draft}
          onChange={setDraft}
          onSend={(question) => ask.mutate({ agentId, question, history: historyOf(exchanges) })}
        />
      </div>
      {lesson && <TeachDialog lesson={lesson} onClose={() => setLesson(undefined)} />}
    </section>
  );
}

function Asked({ question }: { question: string }) {
  return (
    <div className="mt-3 mb-1 flex flex-col">
      <Bubble look="onOurBehalf">
        <TypedText text={question} />
      </Bubble>
    </div>
  );
}

function Answered({ exchange, onTeach }: { exchange: Exchange; onTeach: () => void }) {
  const { content, cards, sources, considered, setback, isDeclined } = exchange;
  return (
    <>
      <Bubble look="other">
        <MarkdownText markdown={content} />
      </Bubble>
      {cards.map(({ kind }) => (
        <p key={kind} className="px-1 text-xs text-ink-muted">
          A visitor would also see the {kind} card.
        </p>
      ))}
      {setback && <Callout tone="warning">{setback} The built-in answerer stood in.</Callout>}
      <Passages label="Passages used" sources={sources} />
      <Passages label="Considered, but not used" sources={considered} />
      <MessageAction className="self-start" onClick={onTeach}>
        {isDeclined ? "Teach the answer" : "Correct this"}
      </MessageAction>
    </>
  );
}

function Passages({ label, sources }: { label: string; sources: Source[] }) {
  if (sources.length === 0) return null;
  return (
    <details className="px-1 text-xs text-ink-muted">
      <summary className="cursor-pointer py-1 font-medium hover:text-ink">
        {label} ({sources.length})
      </summary>
      <ul aria-label={label} className="my-1 space-y-2">
        {sources.map(({ documentTitle, text }, index) => (
          <li key={index} className="border-s-2 border-line-strong ps-2.5 wrap-anywhere">
            <p className="font-medium text-ink">{documentTitle}</p>
            <MarkdownText markdown={text} />
          </li>
        ))}
      </ul>
    </details>
  );
}

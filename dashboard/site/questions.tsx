import { Plus } from "lucide-react";

export function Questions({ questions }: { questions: { question: string; answer: string }[] }) {
  return (
    <div className="divide-y border-y">
      {questions.map(({ question, answer }) => (
        <details key={question} className="group">
          <summary className="flex cursor-pointer list-none items-center justify-between gap-4 py-4 text-base font-medium">
            {question}
            <Plus className="size-4 shrink-0 text-ink-muted transition-transform group-open:rotate-45" />
          </summary>
          <p className="pe-8 pb-5 text-[0.9375rem] leading-relaxed text-ink-muted">{answer}</p>
        </details>
      ))}
    </div>
  );
}

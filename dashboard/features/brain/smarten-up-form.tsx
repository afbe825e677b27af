import clsx from "clsx";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { controlClass, Field, TextAreaField } from "@/components/ui/field";
import { SettingsForm } from "@/dashboard/features/agent-setup/settings-form";
import { Panel } from "@/dashboard/shell/page";
import { MAX_ANSWER_LENGTH } from "@/shared/agent-limits";
import { updateAgentBrainContract } from "@/shared/contracts/agent-setup";
import { SMARTEN_UP } from "@/shared/smarten-up";

const LANGUAGES = "en es fr de it pt nl pl sv tr ru uk ar he hi bn ta id vi th zh ja ko".split(" ");
const languageNames = new Intl.DisplayNames("en", { type: "language" });

export function SmartenUpForm() {
  const agent = useActiveAgent();
  const [language, setLanguage] = useState(agent.language);
  const [answers, setAnswers] = useState(agent.smartenUpAnswers);
  const isEdited =
    language !== agent.language ||
    answers.some((answer, index) => answer.trim() !== agent.smartenUpAnswers[index]);

  return (
    <Panel className="gap-4 p-4">
      <div>
        <h2 className="font-semibold">Smarten up</h2>
        <p className="mt-0.5 text-[0.8125rem] text-ink-muted">
          Four things that visitors ask, and that pages often leave out.
        </p>
      </div>
      <SettingsForm
        contract={updateAgentBrainContract}
        input={{ agentId: agent.agentId, language, smartenUpAnswers: answers }}
        isEdited={isEdited}
        submitLabel="Update brain"
        failureTitle="Failed to update agent brain"
        isSecondary
      >
        <div className="grid gap-4 sm:grid-cols-2">
          {SMARTEN_UP.map(({ label }, index) => (
            <TextAreaField
              key={label}
              label={label}
              rows={3}
              maxLength={MAX_ANSWER_LENGTH}
              value={answers[index]}
              onChange={(event) => setAnswers(answers.with(index, event.target.value))}
            />
          ))}
        </div>
        <Field
          label="Language"
          hint="A model writes in it, unless the visitor uses another. The built-in answerer quotes your words as they are, and its own few are English."
        >
          {(control) => (
            <select
              {...control}
              value={language}
              onChange={(event) => setLanguage(event.target.value)}
              className={clsx(controlClass, "h-9 sm:max-w-64")}
            >
              {!LANGUAGES.includes(agent.language) && <option>{agent.language}</option>}
              {LANGUAGES.map((tag) => (
                <option key={tag} value={tag}>
                  {languageNames.of(tag)}
                </option>
              ))}
            </select>
          )}
        </Field>
      </SettingsForm>
    </Panel>
  );
}

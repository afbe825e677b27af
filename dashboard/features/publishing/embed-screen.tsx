import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { SettingsForm } from "@/components/forms/settings-form";
import { useForm } from "@/components/forms/use-form";
import { useCall } from "@/components/session/queries";
import { useSession } from "@/components/session/session";
import { TextAreaField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Segmented } from "@/components/ui/segmented";
import { embedSettingsContract, updateEmbedSettingsContract } from "@/shared/contracts/publishing";
import { Copyable } from "./copyable";
import { ForAssistants } from "./for-assistants";
import { PublishingPage } from "./publishing-page";
import { QrCode } from "./qr-code";
import { usePublicLink } from "./use-public-link";

const MODES = [
  { value: "bubble", label: "Bubble" },
  { value: "inline", label: "In the page" },
] as const;

const WHERE_TO_PASTE = {
  bubble:
    "Paste it before </body> on every page, or in your site builder's footer code. A button appears in the corner, and the chat loads when it is pressed.",
  inline: "Paste it where the chat should be. It fills the width there, and is 600 pixels high.",
};

export default function EmbedScreen() {
  const agent = useActiveAgent();
  const { agentId } = agent;
  const { link } = usePublicLink(agent);
  const query = useCall(embedSettingsContract, { agentId });
  return (
    <PublishingPage hint="Put your agent on your site, in your bio or on a poster." query={query}>
      {({ allowedSites }) => (
        <>
          <div className="flex flex-col gap-8">
            <Tag agentId={agentId} />
            <AllowedSites agentId={agentId} saved={allowedSites} />
            <ForAssistants username={agent.username} />
          </div>
          <Section title="Your link" hint="A page with your profile, links and chat.">
            <Copyable what="your link" text={link} />
            <QrCode link={link} fileName={`${agent.username}-qr-code.png`} />
          </Section>
        </>
      )}
    </PublishingPage>
  );
}

function Tag({ agentId }: { agentId: string }) {
  const { publicUrl } = useSession().profile;
  const [mode, setMode] = useState<keyof typeof WHERE_TO_PASTE>("bubble");
  const option = mode === "inline" ? ' data-mode="inline"' : "";
  return (
    <Section title="On your site" hint="One tag. Visitors chat, book and order without leaving.">
      <Segmented label="How it appears" options={MODES} value={mode} onChange={setMode} />
      <Copyable
        what="the tag"
        text={`<script src="${publicUrl}/widget.js?agent=${agentId}"${option} async></script>`}
      />
      <p className="text-xs text-ink-muted">{WHERE_TO_PASTE[mode]}</p>
    </Section>
  );
}

function AllowedSites({ agentId, saved }: { agentId: string; saved: string[] }) {
  const form = useForm({
    stored: { allowedSites: saved.join("\n") },
    save: ({ call, values }) =>
      call(updateEmbedSettingsContract, {
        agentId,
        allowedSites: values.allowedSites.split(/[\s,]+/).filter(Boolean),
      }),
    refreshes: [embedSettingsContract],
    savedMessage: "Saved",
  });
  return (
    <Section
      title="Allowed sites"
      hint={
        saved.length > 0
          ? "Only these sites can show your chat."
          : "Any site can show your chat. List yours to keep it off the rest."
      }
    >
      <SettingsForm form={form} failureTitle="Failed to save the sites">
        <TextAreaField
          label="Sites, one to a line"
          hint="example.com and www.example.com are two sites. *.example.com covers every subdomain."
          placeholder={"example.com\nwww.example.com"}
          rows={4}
          spellCheck={false}
          autoCapitalize="none"
          {...form.field("allowedSites")}
        />
      </SettingsForm>
    </Section>
  );
}

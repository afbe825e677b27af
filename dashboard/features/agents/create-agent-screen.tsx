import { useSetAtom } from "jotai";
import { Navigate } from "react-router";
import { useSiteReading } from "@/components/capture/site-reading";
import { Form } from "@/components/forms/form";
import { useForm } from "@/components/forms/use-form";
import { useClient } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { TextAreaField, TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import { toastFailure } from "@/components/ui/toasts";
import { milestoneAtom } from "@/dashboard/shell/milestone";
import { Page } from "@/dashboard/shell/page";
import { useLocalZone } from "@/dashboard/use-location";
import { MAX_NAME_LENGTH } from "@/shared/agents/limits";
import type { Client } from "@/shared/client/client";
import { createAgentContract, listAgentsContract } from "@/shared/contracts/agents/agents";
import { addDocumentContract } from "@/shared/contracts/brain";
import { InvalidField } from "@/shared/contracts/errors";
import { APPEARANCE_PATH, forAgent, REVIEW_PATH } from "@/shared/paths/admin";

interface Values {
  name: string;
  address: string;
  text: string;
}

/** A site leads on to its review. Without one, the agent starts empty. */
async function createAgent(
  client: Client,
  site: ReturnType<typeof useSiteReading>,
  { name, address, text }: Values,
  timezone: string,
) {
  if (!address) {
    if (!name) throw new InvalidField("Give your site's address, or a name", "name");
    const input = { name, additionalDetails: text, timezone };
    return { ...(await client.call(createAgentContract, input)), next: APPEARANCE_PATH };
  }
  const { agentId } = await site.read(address, { name, timezone });
  if (text) {
    await client
      .call(addDocumentContract, { agentId, documentTitle: "About us", textContent: text })
      .catch(toastFailure("Failed to add document"));
  }
  return { agentId, next: REVIEW_PATH };
}

export default function CreateAgentScreen() {
  const client = useClient();
  const celebrate = useSetAtom(milestoneAtom);
  const zone = useLocalZone();
  const site = useSiteReading();
  const form = useForm({
    stored: { name: "", address: "", text: "" },
    save: ({ values }) => createAgent(client, site, values, zone),
    refreshes: [listAgentsContract],
    onSaved: ({ next }) => next !== REVIEW_PATH && celebrate("created"),
  });

  if (form.result) return <Navigate to={forAgent(form.result.next, form.result.agentId)} />;

  return (
    <Page
      isNarrow
      title="Create your AI FrontDesk"
      hint="Paste your site's address. We read your prices, hours and team, and you check them."
    >
      <Form form={form} className="flex flex-col gap-5">
        <TextField
          label="Web address"
          hint="Your own website. For pages behind a sign-in, use the extension."
          inputMode="url"
          autoCapitalize="none"
          placeholder="example.com"
          {...form.field("address")}
        />
        <TextField
          label="Name"
          hint="Visitors see this. Leave it empty to use your site's. With no site, a name is enough."
          maxLength={MAX_NAME_LENGTH}
          {...form.field("name")}
        />
        <TextAreaField
          label="Text (optional)"
          hint="Prices, opening hours, answers to common questions. Your agent may tell any of this to any visitor."
          rows={7}
          {...form.field("text")}
        />
        <Failure title="Failed to create the agent" error={form.error} />
        <Button type="submit" variant="primary" className="self-start" isBusy={form.isSaving}>
          Create AI FrontDesk
        </Button>
        {site.progress}
      </Form>
    </Page>
  );
}

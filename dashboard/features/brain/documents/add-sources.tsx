import { Globe, Plus } from "lucide-react";
import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import type { DocumentDraft } from "@/components/capture/document-fields";
import { useClient } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import { readWebPage } from "@/shared/client/read-web-page";
import { addDocumentContract } from "@/shared/contracts/brain";
import { DocumentDialog } from "./document-dialog";

type NewDocument = DocumentDraft & { sourceUrl?: string };

export function AddSources() {
  const client = useClient();
  const { agentId } = useActiveAgent();
  const [step, setStep] = useState<"address" | NewDocument>();
  const close = () => setStep(undefined);

  return (
    <>
      <Button icon={Globe} onClick={() => setStep("address")}>
        Add a web page
      </Button>
      <Button
        variant="primary"
        icon={Plus}
        onClick={() => setStep({ documentTitle: "", textContent: "" })}
      >
        Add text
      </Button>
      {step === "address" && <AddressDialog onRead={setStep} onClose={close} />}
      {typeof step === "object" && (
        <DocumentDialog
          title="Add to the brain"
          description={step.sourceUrl}
          initial={step}
          failureTitle="Failed to add document"
          save={(draft) => client.call(addDocumentContract, { ...step, ...draft, agentId })}
          onClose={close}
        />
      )}
    </>
  );
}

function AddressDialog({
  onRead,
  onClose,
}: {
  onRead: (page: NewDocument) => void;
  onClose: () => void;
}) {
  const client = useClient();
  const { onSubmit, isBusy, error } = useSubmission(async (field) =>
    onRead(await readWebPage(client, field("address"))),
  );
  return (
    <Dialog
      title="Add a web page"
      description="You'll see its text before anything is saved."
      onClose={onClose}
    >
      <form noValidate onSubmit={onSubmit} className="flex flex-col gap-4">
        <TextField
          label="Web address"
          name="address"
          hint="For a page behind a sign-in, use the extension."
          inputMode="url"
          autoCapitalize="none"
          placeholder="example.com/prices"
        />
        <Failure error={error} />
        <DialogActions>
          <Button type="submit" variant="primary" isBusy={isBusy}>
            Read the page
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

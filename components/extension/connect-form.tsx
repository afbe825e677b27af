import { Button } from "@/components/ui/button";
import { CenteredCard } from "@/components/ui/centered-card";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import { connectFormItem } from "./storage";
import { useStored } from "./use-stored";
import { askToConnect } from "./worker-link";

export function ConnectForm() {
  const form = useStored(connectFormItem);
  const { onSubmit, isBusy, error } = useSubmission((field) => askToConnect(field("address")));
  if (!form) return null;

  return (
    <CenteredCard title="Connect to your server" hint="You'll be asked to approve this browser.">
      <form noValidate onSubmit={onSubmit} className="flex flex-col gap-4">
        <TextField
          label="Server address"
          name="address"
          hint="The address of your AI FrontDesk dashboard."
          inputMode="url"
          spellCheck={false}
          defaultValue={form.address}
        />
        <Failure error={error ?? form.problem} />
        <Button type="submit" variant="primary" isBusy={isBusy}>
          Connect
        </Button>
      </form>
    </CenteredCard>
  );
}

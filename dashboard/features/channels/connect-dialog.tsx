import { useState } from "react";
import { FormDialog } from "@/components/forms/form-dialog";
import { useForm } from "@/components/forms/use-form";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { toast } from "@/components/ui/toasts";
import {
  type ChannelKind,
  connectChannelContract,
  type Connection,
  listChannelsContract,
  type SetUp,
  startChannelSignInContract,
} from "@/shared/contracts/channels";
import { Steps } from "./steps";

interface Props {
  agentId: string;
  kind: ChannelKind;
  /** The one that is being mended. */
  connection?: Connection;
  onClose: () => void;
}

export function ConnectDialog({
  agentId,
  kind: { kind, title, setUp },
  connection,
  onClose,
}: Props) {
  const form = useForm({
    stored: Object.fromEntries(
      setUp.fields.map(({ name }) => [name, connection?.settings[name] ?? ""]),
    ),
    async save({ call, values: { signInWith: provider, ...settings } }) {
      const input = { agentId, kind, settings };
      if (provider)
        return location.assign(
          (await call(startChannelSignInContract, { ...input, provider })).authUrl,
        );
      await call(connectChannelContract, input);
      toast.success(`${title} is connected`);
    },
    refreshes: [listChannelsContract],
    onSaved: onClose,
  });
  const show = ({ name, label, hint, isSecret }: SetUp["fields"][number]) => (
    <TextField
      key={name}
      {...{ label, hint }}
      {...form.field(name)}
      type={isSecret ? "password" : "text"}
      autoComplete={isSecret ? "new-password" : "off"}
      autoCapitalize="none"
      spellCheck={false}
    />
  );
  const advanced = setUp.fields.filter(({ isAdvanced }) => isAdvanced);
  // It stays open while the field at fault is put right.
  const [isUnfolded, setIsUnfolded] = useState(false);
  if (!isUnfolded && advanced.some(({ name }) => form.field(name).error)) setIsUnfolded(true);

  return (
    <FormDialog
      form={form}
      title={`Connect ${title}`}
      submitLabel="Connect"
      failureTitle="Not connected"
      onClose={onClose}
    >
      <Steps steps={setUp.steps} />
      {setUp.fields.filter(({ isAdvanced }) => !isAdvanced).map(show)}
      {setUp.signIns && (
        <div className="flex flex-wrap items-center gap-2">
          <p className="w-full text-[0.8125rem] text-ink-muted">Or, with no password:</p>
          {setUp.signIns.map((provider) => (
            <Button
              key={provider}
              size="small"
              onClick={() => form.submit({ signInWith: provider })}
            >
              Sign in with {provider}
            </Button>
          ))}
        </div>
      )}
      {advanced.length > 0 && (
        <details
          open={isUnfolded}
          onToggle={({ currentTarget }) => setIsUnfolded(currentTarget.open)}
        >
          <summary className="cursor-pointer text-[0.8125rem] font-medium">More settings</summary>
          <div className="mt-3 flex flex-col gap-4">{advanced.map(show)}</div>
        </details>
      )}
    </FormDialog>
  );
}

import { FormDialog } from "@/components/forms/form-dialog";
import { useForm } from "@/components/forms/use-form";
import { TextField } from "@/components/ui/field";
import {
  type ChannelKind,
  connectChannelContract,
  type Connection,
  listChannelsContract,
  type SetUp,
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
    save: ({ call, values }) => call(connectChannelContract, { agentId, kind, settings: values }),
    refreshes: [listChannelsContract],
    savedMessage: `${title} is connected`,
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
  const isAdvancedAtFault = advanced.some(({ name }) => form.field(name).error);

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
      {advanced.length > 0 && (
        <details open={isAdvancedAtFault || undefined}>
          <summary className="cursor-pointer text-[0.8125rem] font-medium">More settings</summary>
          <div className="mt-3 flex flex-col gap-4">{advanced.map(show)}</div>
        </details>
      )}
    </FormDialog>
  );
}

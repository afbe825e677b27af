import { FormDialog } from "@/components/forms/form-dialog";
import { useForm } from "@/components/forms/use-form";
import { downloadCsv } from "@/components/ui/download";
import { TextField } from "@/components/ui/field";
import { InvalidField } from "@/shared/contracts/errors";
import { exportMovementsContract } from "@/shared/contracts/orders/books";
import { formatDate, fromIsoDate } from "@/shared/time/time";

interface Props {
  /** Without it, the whole team's. */
  agentId?: string;
  timezone: string;
  /** The days that it starts with, as "2027-03-14". */
  period: { from: string; to: string };
  onClose: () => void;
}

const toDate = (typed: string) => (typed ? formatDate(fromIsoDate(typed)) : undefined);

export function ExportMovements({ agentId, timezone, period, onClose }: Props) {
  const form = useForm({
    stored: period,
    save({ call, values: { from, to } }) {
      if (from && to && to < from) throw new InvalidField("This is before the first day.", "to");
      return call(exportMovementsContract, {
        agentId,
        timezone,
        from: toDate(from),
        to: toDate(to),
      });
    },
    onSaved(file) {
      downloadCsv(file);
      onClose();
    },
  });
  return (
    <FormDialog
      form={form}
      title="Export for your bookkeeper"
      description={`A row for each of ${agentId ? "this agent's" : "the team's"} payments, refunds and chargebacks, with its tax. Leave the days blank for all of them.`}
      submitLabel="Download CSV"
      failureTitle="Failed to export payments"
      isDisposable
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField label="First day" type="date" {...form.field("from")} />
        <TextField label="Last day" type="date" {...form.field("to")} />
      </div>
    </FormDialog>
  );
}

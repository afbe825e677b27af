import { useState } from "react";
import { useAction, useCall } from "@/components/session/queries";
import { useIsAdmin } from "@/components/session/session";
import { ConfirmDialog } from "@/components/ui/dialog";
import { SelectField } from "@/components/ui/select";
import { Failure } from "@/components/ui/states";
import { toast } from "@/components/ui/toasts";
import { getRetentionContract, setRetentionContract } from "@/shared/contracts/privacy";

const USUAL_DAYS = [7, 30, 90, 180, 365, 730];

export function Retention() {
  const isAdmin = useIsAdmin();
  const { data, error } = useCall(getRetentionContract, {});
  const [shorter, setShorter] = useState<number>();
  const save = useAction(setRetentionContract, {
    refreshes: [getRetentionContract],
    onSuccess() {
      setShorter(undefined);
      toast.success("Retention saved");
    },
  });
  const current = data?.chatDays ?? null;
  const periods = [...new Set([...USUAL_DAYS, ...(current ? [current] : [])])];

  function choose(chatDays: number | null) {
    if (chatDays && chatDays < (current ?? Infinity)) setShorter(chatDays);
    else save.mutate({ chatDays });
  }

  return (
    <>
      <SelectField
        label="Keep chats"
        className="max-w-56"
        disabled={!isAdmin || !data}
        options={[
          { value: "", label: "For good" },
          ...periods.map((days) => ({ value: String(days), label: `For ${days} days` })),
        ]}
        value={current ?? ""}
        onChange={({ target }) => choose(Number(target.value) || null)}
      />
      <Failure title="Failed to fetch the retention period" error={error} />
      {shorter ? (
        <ConfirmDialog
          title={`Delete chats older than ${shorter} days?`}
          description="Those that are already older go within the hour, and can't be brought back."
          confirmLabel="Delete old chats"
          isBusy={save.isPending}
          failure={{ title: "Failed to save it", error: save.error }}
          onConfirm={() => save.mutate({ chatDays: shorter })}
          onClose={() => setShorter(undefined)}
        />
      ) : (
        <Failure title="Failed to save it" error={save.error} />
      )}
    </>
  );
}

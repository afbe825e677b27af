import { useAction } from "@/components/session/queries";
import { Switch } from "@/components/ui/switch";
import { toastFailure } from "@/components/ui/toasts";
import {
  type BrainDocument,
  listDocumentsContract,
  showTitleContract,
} from "@/shared/contracts/brain";

/** Takes effect at once, apart from Save, which would end a sheet's syncing. */
export function TitleSwitch({
  document: { agentId, documentId, isTitleShown },
}: {
  document: BrainDocument;
}) {
  const show = useAction(showTitleContract, {
    refreshes: [listDocumentsContract],
    onError: toastFailure("Failed to change who sees the title"),
  });
  return (
    <Switch
      label="Show visitors this title under answers"
      isOn={isTitleShown}
      onChange={(isOn) => show.mutate({ agentId, documentId, isTitleShown: isOn })}
    />
  );
}

import { TaughtList } from "@/components/teaching/taught-list";
import { Panel } from "@/dashboard/shell/page";
import { BrainPage } from "./brain-page";
import { AddSources } from "./documents/add-sources";
import { DocumentList } from "./documents/document-list";
import { SmartenUpForm } from "./smarten-up-form";

export default function BrainScreen() {
  return (
    <BrainPage
      title="Brain"
      hint="What your agent knows. It may tell any of this to any visitor."
      actions={<AddSources />}
    >
      <DocumentList />
      <Panel>
        <TaughtList />
      </Panel>
      <SmartenUpForm />
    </BrainPage>
  );
}

import { Page } from "@/dashboard/shell/page";
import { AddSources } from "./documents/add-sources";
import { DocumentList } from "./documents/document-list";
import { SearchNotice } from "./search-notice";
import { TryQuestion } from "./try-question";

export default function BrainScreen() {
  return (
    <Page
      title="Brain"
      hint="What your agent knows. It may tell any of this to any visitor."
      actions={<AddSources />}
    >
      <SearchNotice />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <DocumentList />
        <TryQuestion />
      </div>
    </Page>
  );
}

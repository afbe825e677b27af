import type { ComponentProps } from "react";
import { useIsAdmin } from "@/components/session/session";
import { TestChat } from "@/components/teaching/test-chat";
import { useTeachingCounts } from "@/components/teaching/use-teaching";
import {
  BRAIN_PATH,
  BUSINESS_DETAILS_PATH,
  CHECKS_PATH,
  REVIEW_PATH,
  UNANSWERED_PATH,
} from "@/shared/paths/admin";
import { Page, Panel } from "./page";
import { PageTabs } from "./page-tabs";
import { SearchNotice } from "./search-notice";

/** The frame of the brain's screens, with the test chat beside each. */
export function BrainPage({ children, ...page }: ComponentProps<typeof Page>) {
  const counts = useTeachingCounts();
  const isAdmin = useIsAdmin();
  const tabs = [
    { label: "Knowledge", path: BRAIN_PATH },
    { label: "Details", path: BUSINESS_DETAILS_PATH },
    ...(isAdmin ? [{ label: "Review", path: REVIEW_PATH }] : []),
    { label: "Unanswered", path: UNANSWERED_PATH, count: counts?.unanswered },
    { label: "Checks", path: CHECKS_PATH, count: counts?.failingChecks },
  ];
  return (
    <Page {...page}>
      <PageTabs label="Brain sections" tabs={tabs} />
      <SearchNotice />
      <div className="grid grid-cols-1 items-start gap-6 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex flex-col gap-6">{children}</div>
        <Panel className="h-[32rem] xl:sticky xl:top-6">
          <TestChat />
        </Panel>
      </div>
    </Page>
  );
}

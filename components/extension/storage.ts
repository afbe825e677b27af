// All that the extension remembers. Its worker can stop at any moment, so nothing lives there.
import type { DehydratedState } from "@tanstack/react-query";
import { storage } from "wxt/utils/storage";
import type { DocumentDraft } from "@/components/capture/document-fields";
import type { Profile } from "@/shared/contracts/accounts/sessions";
import type { CapturedPage } from "@/shared/contracts/sources/capture";
import type { Skipped } from "@/shared/extension/site-links";
import type { Offers } from "@/shared/extractors/offers";

export interface Connection {
  serverUrl: string;
  token: string;
  key: string;
  profile: Profile;
}

export const connectionItem = storage.defineItem<Connection>("local:connection");

/** What the connect form last held, and why it is being shown again. */
export const connectFormItem = storage.defineItem<{ address: string; problem?: string }>(
  "local:connectForm",
  {
    fallback: { address: "localhost:3000" },
  },
);

/** The notifications that the desktop has already been told of. Null until the first look. */
export const announcedItem = storage.defineItem<string[]>("local:announced");

/** A selection from the context menu, or edits that the closing of the popup cut short. */
export const pendingCaptureItem = storage.defineItem<Capture & { tabId: number; pageUrl: string }>(
  "session:pendingCapture",
);

/** In memory only, so that no visitor's words are left on this computer's disk. */
export const rememberedListsItem = storage.defineItem<{ identity: string; lists: DehydratedState }>(
  "session:lists",
);

/** A chat that the side panel should open. */
export const panelTargetItem = storage.defineItem<{ agentId: string; conversationId: string }>(
  "session:panelTarget",
);

/** A customer's question from the context menu, for the popup to answer. */
export const pendingQuestionItem = storage.defineItem<string>("session:pendingQuestion");

export type SitePage = DocumentDraft & { url: string };

/** A tab that is opened to read `url`. Its id will be higher than `newestBefore`. */
export interface SiteTab {
  id?: number;
  url: string;
  newestBefore: number;
}

export interface SiteRead {
  status: "asking" | "reading" | "review" | "saving" | "done";
  address: string;
  agentId: string;
  agentName: string;
  /** Also tells one reading from the next. */
  askedAt: number;
  waiting: string[];
  /** The identities of all the addresses that were found. */
  seen: string[];
  visits: number;
  tab?: SiteTab;
  /** Read, and not yet saved. */
  pages: SitePage[];
  skipped: Skipped[];
  saved: number;
  problem?: string;
}

export const siteReadItem = storage.defineItem<SiteRead>("session:siteRead");

/** The pages that were unticked, which must stay so when the popup is opened again. */
export const leftOutPagesItem = storage.defineItem<string[]>("session:leftOutPages", {
  fallback: [],
});

export type Capture =
  | {
      draft: DocumentDraft;
      sourceUrl: string;
      isSelection: boolean;
      notice?: string;
      offers?: Offers;
      profile?: CapturedPage["profile"];
    }
  | { problem: string };

// Contracts as types only, which keeps zod out of the site.
import type * as drafts from "@/shared/contracts/drafts";
import { createClient } from "@/shared/client/client";
import { endpoint } from "@/shared/contracts/endpoint";

export const { call } = createClient({ baseUrl: "" });

export const createDraft = endpoint<typeof drafts.createDraftContract>("POST", "draft/create");
export const previewDraft = endpoint<typeof drafts.previewDraftContract>("POST", "draft/preview");
export const askDraft = endpoint<typeof drafts.askDraftContract>("POST", "draft/ask");
export const askGuide = endpoint<typeof drafts.askGuideContract>("POST", "site/ask");

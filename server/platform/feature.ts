import type { z } from "zod";
import { type Route, withSpellings } from "./calls/route";
import type { Db } from "./database/database";
import type { PageFilter, PageRoute } from "./http/pages";
import type { RawRoute } from "./http/raw-route";
import type { WebhookRoute } from "./http/webhook-route";
import type { Listener } from "./jobs/job";
import type { Job, Platform, Question, Tx } from "./platform";

/** What a feature holds about one person. Deleting an agent needs no step: its rows cascade. */
export interface PersonalData {
  /** Its name in the exported file, which people's scripts read. */
  section: string;
  /** `namelessChatIds` joined no lead, but came from this person's browsers. */
  export(db: Db, leadId: string, namelessChatIds?: string[]): Promise<unknown>;
  erase(tx: Tx, leadId: string): Promise<void>;
}

interface Answerer {
  questionName: string;
  answer(tx: Tx, subject: unknown): Promise<unknown[]>;
}

export const answerTo = <Subject, Answer>(
  { name }: Question<Subject, Answer>,
  answer: (tx: Tx, subject: Subject) => Promise<Answer[]>,
): Answerer => ({ questionName: name, answer });

/** What `server/features/<name>/feature.ts` exports by default. */
export interface Feature {
  name: string;
  routes?: Route[];
  pages?: PageRoute[];
  filterPage?: PageFilter;
  rawRoutes?: RawRoute[];
  webhooks?: WebhookRoute[];
  jobs?: Job<never>[];
  listeners?: Listener[];
  answerers?: Answerer[];
  /** Checked at the start, so that a bad setting stops it. */
  settings?: z.ZodType[];
  personalData?: PersonalData[];
  /** Runs in the background once the server is listening. */
  onServe?: (platform: Platform) => Promise<void>;
}

export const defineFeature = (feature: Feature): Feature => ({
  ...feature,
  routes: feature.routes?.flatMap(withSpellings),
});

// The agent on the landing page. It knows the manual, which is bundled when the server is built.
import { createHash } from "node:crypto";
import { like } from "drizzle-orm";
import { isBillingOn } from "@/server/features/accounts/billing-switch";
import { agents } from "@/server/features/agents/tables";
import { createUnownedAgent, findUnownedAgent, isUnowned } from "@/server/features/agents/unowned";
import { lockUsername } from "@/server/features/agents/username";
import { storeDocument } from "@/server/features/brain/save-document";
import type { Config } from "@/server/platform/config/config";
import type { Platform } from "@/server/platform/platform";
import { frequentQuestions } from "@/shared/site/faq";
import { BUYERS_QUESTIONS } from "./buyers-questions";

/** No other username can have a colon. */
const USERNAME_PREFIX = "guide:";

const MANUAL = Object.values(
  import.meta.glob<string>(["../../../docs/*.md", "!**/architecture.md"], {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);

/** A link from one page of the manual to another leads nowhere from a chat. */
const withoutLocalLinks = (markdown: string) =>
  markdown.replace(/!?\[([^\]]*)\]\((?!https?:)[^)]*\)/g, "$1");

/** A taught answer wins over the manual's detail. */
const taught = (question: string, answer: string) => ({
  kind: "taught" as const,
  documentTitle: question,
  textContent: answer,
});

const knowledge = (config: Config) => [
  ...frequentQuestions(isBillingOn(config)).map(({ question, answer }) => taught(question, answer)),
  ...Object.entries(BUYERS_QUESTIONS).map(([question, answer]) => taught(question, answer)),
  ...MANUAL.map((page) => ({
    kind: "text" as const,
    documentTitle: `Manual: ${/^# (.+)/.exec(page)?.[1]}`,
    textContent: withoutLocalLinks(page),
  })),
];

/** Made when first wanted, and again when an upgrade has changed what it should know. */
export async function ensureGuide({ db, config, transact }: Platform) {
  const documents = knowledge(config);
  const edition = createHash("sha256").update(JSON.stringify(documents)).digest("hex");
  const username = USERNAME_PREFIX + edition;
  return (
    (await findUnownedAgent(db, username)) ??
    transact(async (tx) => {
      const madeMeanwhile = await lockUsername(tx, username);
      if (madeMeanwhile) return madeMeanwhile;
      await tx.delete(agents).where(isUnowned(like(agents.username, `${USERNAME_PREFIX}%`)));
      const guide = await createUnownedAgent(tx, { name: "AI FrontDesk", username });
      for (const { kind, ...document } of documents)
        await storeDocument(tx, kind, { ...document, agentId: guide.id });
      return guide;
    })
  );
}

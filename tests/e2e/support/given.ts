import { randomUUID } from "node:crypto";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
} from "playwright/test";
import { createClient } from "@/shared/client/client";
import { redeemSignInLinkContract } from "@/shared/contracts/accounts/sessions";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { addDocumentContract, listDocumentsContract } from "@/shared/contracts/brain";
import {
  listConversationsContract,
  listMessagesContract,
  replyContract,
  sendMessageContract,
} from "@/shared/contracts/conversations/conversations";
import { POTTERY_TEXT, POTTERY_URL } from "@/tests/fixtures/pottery";
import type { Product } from "@/tests/support/product";
import { LAPTOP, PHONE } from "./browser-options";

export const messagesOn = (page: Page) => page.getByRole("log", { name: "Messages" });

export async function write(page: Page, text: string) {
  const composer = page.getByRole("textbox", { name: /^(Message|Reply)$/ });
  await composer.fill(text);
  await composer.press("Enter");
}

export type Business = Awaited<ReturnType<ReturnType<typeof createGiven>["business"]>>;

/** Sets a scene. `problems` collects what goes wrong in the pages that it opens. */
export function createGiven(product: Product, browser: Browser) {
  const contexts: BrowserContext[] = [];
  const problems: string[] = [];

  async function newPage(options: BrowserContextOptions) {
    const context = await browser.newContext(options);
    contexts.push(context);
    context.on("weberror", (error) => problems.push(String(error.error().stack)));
    context.on(
      "console",
      (line) => line.text().includes("Content Security Policy") && problems.push(line.text()),
    );
    return context.newPage();
  }

  /** An owner with no agent yet. */
  async function account() {
    const email = `owner-${randomUUID().slice(0, 6)}@example.com`;
    const api = createClient({
      baseUrl: product.url,
      credentials: { token: await product.ask("api-key", email) },
    });

    /** Spends a link as its screen would, which the sign-in journeys do by hand. */
    async function signIn(context: BrowserContext) {
      const { hash } = new URL(await product.ask("login-link", email));
      await context.request.post(`${product.url}/api/${redeemSignInLinkContract.path}`, {
        data: Object.fromEntries(new URLSearchParams(hash.slice(1))),
        failOnStatusCode: true,
      });
    }

    return { email, api, signIn };
  }

  /** An owner with an agent that has read `knows`. */
  async function business({ name = "Harbour Pottery", knows = POTTERY_TEXT } = {}) {
    const { email, api, signIn } = await account();
    const { agentId, username } = await api.call(createAgentContract, { name });
    if (knows) {
      await api.call(addDocumentContract, {
        agentId,
        documentTitle: `Visiting ${name}`,
        textContent: knows,
        sourceUrl: POTTERY_URL,
      });
      await expect
        .poll(() => api.all(listDocumentsContract, { agentId }), { timeout: 90_000 })
        .toMatchObject([{ status: "ready" }]);
    }

    return {
      email,
      api,
      agentId,
      username,
      signIn,

      /** The owner, signed in on a laptop. */
      async open(path: string, options?: BrowserContextOptions) {
        const page = await newPage({ viewport: LAPTOP, ...options });
        await signIn(page.context());
        await page.goto(`${product.url}${path}`);
        return page;
      },

      /** A new visitor, on a phone. */
      async visit(path = `/${username}`, options?: BrowserContextOptions) {
        const page = await newPage({ viewport: PHONE, ...options });
        await page.goto(`${product.url}${path}`);
        return page;
      },

      /** A visitor writes, with no browser. Returns the conversation's id once it has an answer. */
      async hears(content: string, conversationId: string = randomUUID()) {
        const { seq } = await api.call(sendMessageContract, {
          agentId,
          conversationId,
          messageId: randomUUID(),
          content,
        });
        if (seq === 1)
          await expect
            .poll(() => api.all(listMessagesContract, { conversationId }))
            .toHaveLength(2);
        return conversationId;
      },

      latestChat: async () =>
        (await api.all(listConversationsContract, { agentId }))[0]?.conversationId ?? "",

      replies: (conversationId: string, content: string) =>
        api.call(replyContract, { conversationId, messageId: randomUUID(), content }),
    };
  }

  return {
    account,
    business,
    newPage,
    problems,
    close: () => Promise.all(contexts.map((context) => context.close())),
  };
}

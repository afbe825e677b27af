import { test as base, expect } from "playwright/test";
import { installProduct, type Product } from "@/tests/support/product";
import { lightBrowserOptions } from "./support/browser-options";
import { type Extension, launchExtension } from "./support/extension";
import { createGiven } from "./support/given";
import { type Providers, startProviders } from "./support/providers";

export { expect };
export { expectSoundScreen, keepScreenshot } from "./support/accessibility";
export { messagesOn, write } from "./support/given";

type Settings = Record<string, string>;

interface TestFixtures {
  /** Which of the two shared servers a test gets: one has no keys, the other has `providers`. */
  hasProviders: boolean;
  /** When set, a test gets a new server of its own instead. */
  settings: Settings | undefined;
  product: Product;
  given: ReturnType<typeof createGiven>;
  extension: Extension;
}

// Add none in a spec: each set of worker fixtures starts a process, a browser and servers anew.
interface WorkerFixtures {
  providers: Providers;
  sharedServer: (hasProviders: boolean) => Promise<Product>;
}

async function serve(settings: Settings) {
  const product = await installProduct(settings);
  await product.start();
  return product;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  launchOptions: [lightBrowserOptions, { scope: "worker" }],
  hasProviders: [false, { option: true }],
  settings: [undefined, { option: true }],

  providers: [
    async ({}, use) => {
      const providers = await startProviders();
      await use(providers);
      await providers.stop();
    },
    { scope: "worker" },
  ],

  sharedServer: [
    async ({ providers }, use) => {
      let bare: Product | undefined;
      let connected: Product | undefined;
      await use(async (hasProviders) =>
        hasProviders ? (connected ??= await serve(providers.settings)) : (bare ??= await serve({})),
      );
      await Promise.all([bare?.remove(), connected?.remove()]);
    },
    { scope: "worker" },
  ],

  async product({ settings, hasProviders, sharedServer }, use) {
    const product = await (settings ? serve(settings) : sharedServer(hasProviders));
    await use(product);
    if (settings) await product.remove();
  },

  async given({ product, browser }, use) {
    const given = createGiven(product, browser);
    await use(given);
    await given.close();
    expect(given.problems).toEqual([]);
  },

  async extension({}, use, testInfo) {
    const extension = await launchExtension();
    await use(extension);
    if (testInfo.status !== testInfo.expectedStatus)
      await testInfo.attach("What its pages showed", { body: await extension.describePages() });
    await extension.close();
  },
});

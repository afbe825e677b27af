import { test as base, expect } from "playwright/test";
import { type PaymentProviders, startPaymentProviders } from "@/tests/stand-ins/payments";
import { installProduct, type Product } from "@/tests/support/product";
import { lightBrowserOptions } from "./support/browser-options";
import { type Extension, launchExtension } from "./support/extension";
import { createGiven } from "./support/given";

export { expect };
export { expectSoundScreen, keepScreenshot } from "./support/accessibility";
export { messagesOn, write } from "./support/given";

interface TestFixtures {
  given: ReturnType<typeof createGiven>;
  extension: Extension;
}

interface WorkerFixtures {
  /** `test.use({ settings })` gives a file a server of its own. */
  settings: Record<string, string>;
  product: Product;
  /** Started only for a file whose `settings` ask for them. */
  providers: PaymentProviders;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  launchOptions: [lightBrowserOptions, { scope: "worker" }],
  settings: [{}, { scope: "worker", option: true }],

  product: [
    async ({ settings }, use) => {
      const product = await installProduct(settings);
      await product.start();
      await use(product);
      await product.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  providers: [
    async ({}, use) => {
      const providers = await startPaymentProviders();
      await use(providers);
      await providers.stop();
    },
    { scope: "worker" },
  ],

  async given({ product, browser }, use) {
    const given = createGiven(product, browser);
    await use(given);
    await given.close();
    expect(given.problems).toEqual([]);
  },

  async extension({}, use) {
    const extension = await launchExtension();
    await use(extension);
    await extension.close();
  },
});

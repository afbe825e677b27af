import { previewDraftContract } from "@/shared/contracts/drafts";
import { firstLinkIn, readOutbox } from "@/tests/support/outbox";
import { LINKTREE_HANDLE } from "@/tests/stand-ins/linktree";
import { expect, expectSoundScreen, keepScreenshot, messagesOn, test, write } from "./fixtures";
import { LAPTOP } from "./support/browser-options";

test.use({ hasProviders: true });

test("a Linktree address becomes a draft, answers, and is claimed after signing up", async ({
  given,
  product,
}) => {
  await given.business({ knows: "" }); // The first account is the operator's.
  const page = await given.newPage({ viewport: LAPTOP });
  await page.goto(`${product.url}/linktree`);
  await page.getByRole("button", { name: "Decline" }).click();

  const address = page.getByLabel("Your Linktree address");
  await address.fill("linktr.ee/shy");
  await address.press("Enter");
  await expect(page.getByRole("alert")).toContainText("status 403");
  await expect(page.getByLabel("Text about you")).toBeVisible();
  await address.fill(`linktr.ee/${LINKTREE_HANDLE}`);
  await address.press("Enter");

  await expect(page.getByRole("link", { name: "Book a lesson" })).toBeVisible({ timeout: 30_000 });
  await write(page, "How much is a first lesson?");
  await expect(messagesOn(page)).toContainText("£15", { timeout: 60_000 });
  await expectSoundScreen(page, "site-claim");
  await expect(page.getByRole("complementary", { name: "Cookies" })).toBeHidden();

  const draftLink = page.url();
  await page.goto(draftLink.replace(/#.*/, ""));
  await expect(page.getByText("There's no draft to claim")).toBeVisible();
  await page.goto(draftLink); // Only the fragment changes, so nothing is loaded afresh.
  await expect(page.getByText("Meet your front desk")).toBeVisible();

  const claimKey = new URL(page.url()).hash.slice(1);
  const logged: string[] = [];
  page.on("request", (request) =>
    logged.push(request.url().replace(/#.*/, ""), request.headers().referer ?? ""),
  );
  await page.getByRole("link", { name: "Claim this FrontDesk" }).click();
  await expect(page.getByRole("heading", { name: /^Sign up or sign in to claim/ })).toBeVisible();
  await keepScreenshot(page, "claim-sign-up");
  await page.getByLabel("Email").fill("mira@example.com");
  await page.getByRole("button", { name: "Send magic link" }).click();
  const readLink = async () =>
    firstLinkIn((await readOutbox(product.dataDir, "mira@example.com"))[0]?.text);
  await expect.poll(readLink).toBeTruthy();
  await page.goto(await readLink());
  await page.route(`**/${previewDraftContract.path}*`, (route) => route.abort());
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page.getByText("Failed to fetch the draft")).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Retry" }).click();
  await page.getByRole("button", { name: "Claim and publish" }).click();

  await expect(page.getByRole("dialog", { name: "FrontDesk claimed successfully" })).toBeVisible();
  expect(logged).toContain(`${product.url}/admin/claim-agent`);
  expect(logged.filter((address) => address.includes(claimKey))).toEqual([]);
  await page.getByRole("button", { name: "Skip for now" }).click();
  const share = page.getByRole("dialog", { name: "Your Linktree → FrontDesk is live!" });
  await expect(share.getByRole("link", { name: "Share on X" })).toHaveAttribute(
    "href",
    /mira-sings$/,
  );
  await share.getByRole("button", { name: "Close" }).click();

  await page.goto(`${product.url}/mira-sings`);
  await expect(page.getByRole("heading", { name: "Mira Sings" })).toBeVisible();
});

test("the theme and the cookie choice are remembered, and analytics waits for a yes", async ({
  given,
  product,
}) => {
  const page = await given.newPage({ viewport: LAPTOP });
  await page.route(/googletagmanager/, (route) =>
    route.fulfill({ contentType: "text/javascript" }),
  );
  const analytics = page.locator("script[src*=googletagmanager]");
  const press = (name: string) => page.getByRole("button", { name }).click();

  await page.goto(`${product.url}/about`);
  await press("Switch to the light theme");
  await press("Customize");
  await expect(analytics).toHaveCount(0);
  await page.getByRole("switch", { name: "Analytics" }).click();
  await press("Save choices");
  await page.reload();
  await expect(analytics).toHaveCount(1);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");

  await press("Cookie choices");
  await Promise.all([page.waitForEvent("load"), press("Decline")]);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(analytics).toHaveCount(0);
});

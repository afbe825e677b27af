import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { expect, test } from "./fixtures";

test("the extension shows a kind of notification that it lacks, and says to update where it cannot go on", async ({
  given,
  product,
  extension,
}) => {
  const business = await given.business({ knows: "" });
  await business.hears("Can I talk to a person?");
  await expect.poll(() => business.api.all(listNotificationsContract, {})).not.toEqual([]);
  const popup = await extension.clickToolbar(await extension.connectAs(business, product.url));

  let changes: object = { type: "weather", title: "Rain is coming" };
  await popup.route(`**/api/${listNotificationsContract.path}*`, async (route) => {
    const rows = await business.api.all(listNotificationsContract, {});
    await route.fulfill({
      json: { error: false, result: rows.map((row) => ({ ...row, ...changes })) },
      headers: { "access-control-allow-origin": "*" },
    });
  });
  await popup.getByRole("tab", { name: "Notifications" }).click();
  await expect(popup.getByText("Rain is coming").first()).toBeVisible();

  changes = { title: { words: "Rain is coming" } };
  await popup.getByRole("button", { name: "Mark all read" }).click();
  await expect(popup.getByRole("alert")).toContainText("It may need updating");
  await popup.getByRole("button", { name: "Go back" }).click();
  await expect(popup.getByRole("tab", { name: "Page" })).toBeVisible();
});

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { EMBED_PATH } from "@/shared/paths/admin";
import { firstLinkIn, readOutbox } from "../support/outbox";
import { expect, expectSoundScreen, test } from "./fixtures";

test("an assistant holds a time at the address that the owner is shown, and the person confirms it", async ({
  given,
  product,
}) => {
  const { agentId, api, visit, open } = await given.business({ name: "Dune Salon", knows: "" });
  await api.call(createEventTypeContract, { agentId, title: "Cut" });
  const dashboard = await open(EMBED_PATH);
  const address = await dashboard.getByText("/mcp/dune-salon").innerText();
  await dashboard.getByRole("link", { name: "Make an API key" }).scrollIntoViewIfNeeded();
  await expectSoundScreen(dashboard, "assistants-addresses");

  const assistant = new Client({ name: "test", version: "1" });
  await assistant.connect(new StreamableHTTPClientTransport(new URL(address)));
  const use = async (name: string, input: Record<string, unknown>) =>
    JSON.parse((await assistant.callTool({ name, arguments: input })).content[0].text);
  const { start } = (await use("find_times", {})).times.at(-1);
  const email = `noor-${agentId.slice(0, 8)}@example.com`;
  const { booking } = await use("book", { start, name: "Noor", email, phone: "+44 7700 900123" });

  await expect.poll(() => readOutbox(product.dataDir, email)).toHaveLength(1);
  const { pathname, hash } = new URL(
    firstLinkIn((await readOutbox(product.dataDir, email))[0]?.text),
  );
  const page = await visit(pathname + hash);
  await expect(page.getByLabel("Name")).toHaveValue("Noor");
  await expectSoundScreen(page, "confirm-hold");
  expect(await use("check_booking", { booking })).toEqual({ status: "awaiting_confirmation" });

  await page.getByRole("button", { name: "Confirm Booking" }).click();
  await expect(page.getByRole("heading", { name: "Booking Confirmed" })).toBeVisible();
  expect(await use("check_booking", { booking })).toEqual({ status: "confirmed" });
  await page.reload();
  await expect(page.getByRole("button", { name: /Cancel/ })).toBeVisible();
  await assistant.close();
});

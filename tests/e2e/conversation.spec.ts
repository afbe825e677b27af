import { listDocumentsContract } from "@/shared/contracts/brain";
import { listConversationsContract } from "@/shared/contracts/conversations/conversations";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import { listBookingsContract } from "@/shared/contracts/scheduling/bookings";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { BUSINESS_DETAILS_PATH } from "@/shared/paths/admin";
import { WEEKDAYS } from "@/shared/time/time";
import { expect, expectSoundScreen, keepScreenshot, messagesOn, test, write } from "./fixtures";

const SALON_URL = "https://juniper.example/";
const SALON_HTML = `<!doctype html>
<html lang="en">
<title>Juniper Hair</title>
<main>
  <h1>Juniper Hair</h1>
  <h2>Prices</h2>
  <table>
    <tr><th></th><th>Ana</th><th>Marek</th></tr>
    <tr><td>Wash and cut</td><td>£44</td><td>£52</td></tr>
    <tr><td>Fringe trim</td><td>£8</td><td>£11</td></tr>
  </table>
  <h2>Opening hours</h2>
  <ul>${WEEKDAYS.slice(0, 5)
    .map((day) => `<li>${day}: 9am – ${day === "Thursday" ? 8 : 5}pm</li>`)
    .join("")}</ul>
  <h2>Find us</h2>
  <p>27 Cotham Hill, Bristol BS6 6JY</p>
</main>
</html>`;

test("a salon's visitor asks, books and moves it in one chat, and nobody is called", async ({
  product,
  extension,
  given,
}) => {
  const salon = await given.business({ name: "Juniper Hair", knows: "" });
  const { api, agentId } = salon;
  await extension.connectAs(salon, product.url);
  const site = await extension.browse(SALON_URL, SALON_HTML);

  await test.step("the owner captures the salon's page, and offers two services", async () => {
    const popup = await extension.clickToolbar(site);
    await popup.getByRole("button", { name: "Save to Juniper Hair" }).click();
    await expect(popup.getByText("Saved to Juniper Hair")).toBeVisible();
    await extension.closePopup();
    await expect
      .poll(() => api.all(listDocumentsContract, { agentId }), { timeout: 90_000 })
      .toMatchObject([{ status: "ready" }]);
    for (const title of ["Wash and cut", "Fringe trim"])
      await api.call(createEventTypeContract, {
        agentId,
        title,
        meetingDuration: 30,
        bufferTime: 0,
      });
  });

  const visitor = await salon.visit(undefined, { timezoneId: "UTC" });
  const press = (name: string | RegExp) => visitor.getByRole("button", { name }).click();
  const thread = messagesOn(visitor);
  await test.step("the address, Thursday's closing time and one price each get a short answer", async () => {
    await write(visitor, "What is your address?");
    await expect(thread).toContainText("We're at 27 Cotham Hill, Bristol BS6 6JY.");
    await write(visitor, "what time do you close on thursday");
    await expect(thread).toContainText(/On Thursday we're open from 9:00.AM to 8:00.PM\./);
    await write(visitor, "how much is a wash and cut with marek");
    await expect(thread).toContainText("Wash and cut: Marek £52");
    await expect(thread).not.toContainText(/£44|£11|Tuesday/);
  });

  await test.step("she asks for Friday after four, and books", async () => {
    // Next week's, so that it is still ahead whenever this runs.
    await write(visitor, "anything next week?");
    await expect(thread).toContainText("What would you like to book?");
    await write(visitor, "anything friday after 4?");
    await expect(thread).toContainText("What would you like to book on Friday");
    await press(/^Wash and cut/);
    await expect(thread).toContainText(/I can offer 4:00.PM or 4:30.PM/);
    await expectSoundScreen(visitor, "conversation-times");

    await write(visitor, "the later one");
    await visitor.getByLabel("Name").fill("Noor Aziz");
    await visitor.getByLabel("Email").fill("noor@example.com");
    await press("Confirm Booking");
    await expect(thread).toContainText("You're booked.");
    await visitor.reload();
    await expect(thread).toContainText("Wash and cut for Noor Aziz");
  });

  await test.step("she asks when it is, and moves it", async () => {
    await write(visitor, "when is my appointment?");
    await expect(thread).toContainText(
      /Your next booking is Wash and cut, on Friday, .* at 4:30.PM\./,
    );
    await expectSoundScreen(visitor, "conversation-own-booking");
    await write(visitor, "can I move it to thursday next week at 11");
    await press("Confirm new time");
    await expect(visitor.getByRole("heading", { name: "Booking moved" })).toBeVisible();
    const [booking, ...others] = await api.all(listBookingsContract, { agentId });
    expect([new Date(booking.start).toUTCString(), others]).toEqual([
      expect.stringMatching(/^Thu.* 11:00:00/),
      [],
    ]);
  });

  await test.step("the owner has one lead, was not called, and can step in from the side panel", async () => {
    expect(await api.all(listLeadsContract, { agentId })).toMatchObject([
      { email: "noor@example.com" },
    ]);
    expect(await api.all(listConversationsContract, { agentId })).toMatchObject([
      { needsPerson: false },
    ]);
    const panel = await extension.openSidePanel(site);
    await panel.getByRole("list", { name: "Chats" }).getByText("Noor Aziz").click();
    await write(panel, "See you on Thursday, Noor!");
    await expect(thread).toContainText("See you on Thursday, Noor!");
    await keepScreenshot(panel, "conversation-panel");
  });

  await test.step("the details screen proposes what the page says, and a correction outranks it", async () => {
    const dashboard = await salon.open(BUSINESS_DETAILS_PATH);
    await dashboard.getByRole("button", { name: "Use this as the opening hours" }).click();
    await dashboard.getByLabel("Thursday until").fill("19:00");
    await dashboard.getByRole("button", { name: "Add a date" }).click();
    await expectSoundScreen(dashboard, "business-details");
    await dashboard.getByRole("button", { name: /^Remove \d/ }).click();
    await dashboard.getByRole("button", { name: "Save" }).click();
    await expect(dashboard.getByText("Saved")).toBeVisible();
    const question = dashboard.getByRole("textbox", { name: "Question" });
    await question.fill("when do you close on thursday?");
    await question.press("Enter");
    await expect(dashboard.getByText(/from 9:00.AM to 7:00.PM/)).toBeVisible();
  });
});

test("of two bookings, the card opens the one that is named, and no other", async ({ given }) => {
  const salon = await given.business({ name: "Juniper Hair", knows: "" });
  const { api, agentId } = salon;
  for (const title of ["Cut", "Colour"])
    await api.call(createEventTypeContract, { agentId, title, meetingDuration: 60, bufferTime: 0 });
  const visitor = await salon.visit(undefined, { timezoneId: "UTC" });
  const card = visitor.getByLabel("Your bookings", { exact: true });
  const press = (name: string) => visitor.getByRole("button", { name, exact: true }).click();
  for (const [booked, wish] of ["a cut on wednesday", "a colour on friday"].entries()) {
    await write(visitor, `book ${wish} next week at 10`);
    await visitor.getByLabel("Name").fill("Noor Aziz");
    await visitor.getByLabel("Email").fill("noor@example.com");
    await press("Confirm Booking");
    await expect(messagesOn(visitor).getByText("You're booked.")).toHaveCount(booked + 1);
  }

  await write(visitor, "move the Friday one to Thursday");
  await expect(card).toHaveCount(1);
  await expect(card).toContainText("Colour");
  await expect(card).toContainText("Thursday");
  await expectSoundScreen(visitor, "conversation-move-named");

  await write(visitor, "cancel my colour");
  await expect(card).toContainText("Cancel Colour?");
  await expectSoundScreen(visitor, "conversation-cancel-named");
  await press("Yes, cancel it");
  await expect(card).toContainText("Booking cancelled");

  await visitor.reload();
  await expect(card).toContainText("Colour");
  await expect(card).not.toContainText("Cut");
  await press("My bookings");
  await expect(card).toContainText("Cut");
  const bookings = await api.all(listBookingsContract, { agentId });
  expect(Object.fromEntries(bookings.map(({ title, status }) => [title, status]))).toEqual({
    Cut: "confirmed",
    Colour: "cancelled",
  });
});

import sharp from "sharp";
import { POTTERY_HTML, POTTERY_URL } from "@/tests/fixtures/pottery";
import { startMailProvider } from "@/tests/stand-ins/mail-provider";
import { startTelegram } from "@/tests/stand-ins/telegram";
import { test as base, expect, expectSoundScreen, messagesOn, write } from "./fixtures";
import { expectSoundView } from "./support/accessibility";

const test = base.extend<{
  mail: Awaited<ReturnType<typeof startMailProvider>>;
  telegram: Awaited<ReturnType<typeof startTelegram>>;
}>({
  async mail({}, use) {
    const mail = await startMailProvider();
    await use(mail);
    await mail.close();
  },
  async telegram({}, use) {
    const telegram = await startTelegram();
    await use(telegram);
    telegram.close();
  },
  // The operator has an app at Google, and none at Microsoft.
  settings: ({ mail, telegram }, use) =>
    use({ ...mail.env, ...mail.oauthEnv, ...telegram.env, MICROSOFT_CLIENT_ID: "" }),
});

test("an owner connects a mailbox and a bot, and replies to both from the side panel", async ({
  given,
  extension,
  product,
  mail,
  telegram,
}) => {
  const owner = await given.business();
  const page = await owner.open("/admin/crm/channels");
  const dialog = page.getByRole("dialog");
  const connect = () => dialog.getByRole("button", { name: "Connect", exact: true }).click();
  const [account, gmail, bot] = [mail.newAccount(), mail.newAccount(), telegram.newBot()];
  const buffer = await sharp({
    create: { width: 600, height: 400, channels: 3, background: "teal" },
  })
    .png()
    .toBuffer();

  await test.step("a mailbox, by its password", async () => {
    const { address, password, imapHost, smtpHost } = mail.settingsOf(account);
    await page.getByRole("button", { name: "Connect Mail" }).click();
    await dialog.getByLabel("E-mail address").fill(address);
    await dialog.getByRole("button", { name: "Sign in with Microsoft" }).click();
    await expect(dialog.getByRole("alert")).toContainText("MICROSOFT_CLIENT_ID");
    await expectSoundScreen(page, "channels-connect");
    await dialog.getByLabel("App password").fill("not-the-password");
    await connect();
    await expect(dialog).toContainText("Give the IMAP server of harbour.example");
    await dialog.getByLabel("IMAP server").fill(imapHost);
    await dialog.getByLabel("SMTP server").fill(smtpHost);
    await connect();
    await expect(dialog).toContainText("does not accept the password");
    await expectSoundScreen(page, "channels-refused");
    await dialog.getByLabel("App password").fill(password);
    await connect();
    await page
      .getByRole("region", { name: `Mail: ${address}` })
      .getByRole("button", { name: "Test it" })
      .click();
    await expect(page.getByRole("list", { name: "Test results" })).toContainText(
      `Write to ${address}`,
    );
  });

  await test.step("a bot, and a mailbox by Google's sign-in", async () => {
    await page.getByRole("button", { name: "Connect Telegram" }).click();
    await dialog.getByLabel("Bot token").fill(bot.token);
    await connect();
    await expect(page.getByRole("region", { name: `Telegram: @${bot.username}` })).toBeVisible();
    await expectSoundScreen(page, "channels");
    await page.getByRole("button", { name: "Connect Mail" }).click();
    await dialog.getByLabel("E-mail address").fill(gmail.address);
    await dialog.getByRole("button", { name: "Sign in with Google" }).click();
    await expect(page.getByRole("region", { name: `Mail: ${gmail.address}` })).toContainText(
      "Connected",
    );
  });

  await extension.connectAs(owner, product.url);
  const panel = await extension.openSidePanel(await extension.browse(POTTERY_URL, POTTERY_HTML));
  const [ana, sam] = [account.newCustomer(), bot.newUser()];

  await test.step("a letter with a photo gets its draft, changed", async () => {
    await ana.write(
      "Hi,\n\nDo you have parking? I'm bringing this.\n\nThanks,\nAna\n-- \nAna Ruiz | 0117 496 0000",
      {
        subject: "Saturday",
        attachments: [{ filename: "vase.png", content: buffer }],
      },
    );
    await panel.getByRole("button", { name: /Ana Ruiz/ }).click();
    await expect(messagesOn(panel).locator("img")).toHaveJSProperty("naturalWidth", 600);
    const draft = panel.getByLabel("The agent's draft");
    await expect(draft).toHaveValue(/Rope Lane/);
    await expectSoundView(panel, "panel-draft");
    await page.goto(`${product.url}/admin/crm/chat-logs?chat=${await owner.latestChat()}`);
    await page.getByText("Show the rest").click();
    await expect(messagesOn(page).getByText("0117 496 0000")).toBeVisible();
    await expectSoundScreen(page, "inbox-mail");

    await draft.fill("Yes, in Rope Lane.");
    await panel.getByRole("button", { name: "Send the draft" }).click();
    await expect(messagesOn(panel).getByText("Sent", { exact: true })).toBeVisible();
    expect(ana.inbox()).toMatchObject([
      { subject: "Re: Saturday", text: expect.stringContaining("Yes, in Rope Lane.") },
    ]);
  });

  await test.step("a photo goes to Telegram, and a failure names its cause", async () => {
    sam.write("Is there parking?");
    await expect.poll(sam.inbox).toHaveLength(1);
    await panel.getByRole("button", { name: /^Back/ }).click();
    await panel.getByRole("button", { name: /Sam/ }).click();
    await panel
      .locator("input[type=file]")
      .setInputFiles({ name: "map.png", mimeType: "image/png", buffer });
    await expectSoundView(panel, "panel-staged");
    await write(panel, "Here is a map.");
    await expect.poll(() => sam.inbox().at(-1)?.file?.size).toBe(buffer.length);

    bot.blockedBy.add(sam.id);
    await write(panel, "See you soon");
    await expect(messagesOn(panel)).toContainText("Not delivered. They have blocked the bot.");
    await expectSoundView(panel, "panel-failed");
    bot.blockedBy.clear();
    await panel.getByRole("button", { name: "Send again" }).click();
    await expect.poll(() => sam.inbox().at(-1)?.text).toBe("See you soon");
  });
});

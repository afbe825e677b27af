// Connecting a mailbox, keeping up with it, and mending it.
import { expect, test } from "vitest";
import {
  checkChannelContract,
  connectChannelContract,
  finishChannelSignInContract,
  startChannelSignInContract,
} from "@/shared/contracts/channels";
import { listNotificationsContract } from "@/shared/contracts/notifications/notifications";
import { removeMemberContract } from "@/shared/contracts/teams";
import { DAY_MS } from "@/shared/time/time";
import { PARKING_LETTER, useMailServer } from "@/tests/support/mailbox";
import { until } from "@/tests/support/test-server";
import { findServers } from "./servers";

const { server, openStudio, answeringStudio } = useMailServer();

test("each refusal names its field, and the password is never shown", async () => {
  const { connect, provider, account, connection, owner } = await openStudio();
  const { imapHost, smtpHost } = provider.settingsOf(account);
  const unlisted = (host: string) => host.replace("127.0.0.1", "localhost");
  for (const [changes, field, message] of [
    [{ address: "desk" }, "address", "valid email"],
    [{ password: "" }, "password", "App password is required."],
    [{ password: "not-the-password" }, "password", "does not accept the password"],
    [{ imapHost: "" }, "imapHost", "IMAP server of harbour.example"],
    [{ smtpHost: "" }, "smtpHost", "SMTP server too"],
    [{ imapHost: `imap://${imapHost}` }, "imapHost", "only the server's name"],
    [{ imapHost: unlisted(imapHost) }, "imapHost", "ALLOWED_PRIVATE_HOSTS"],
    [{ smtpHost: unlisted(smtpHost) }, "smtpHost", "ALLOWED_PRIVATE_HOSTS"],
    [{ address: "desk@outlook.com", imapHost: "" }, "password", "Sign in with Microsoft"],
  ] as const)
    await expect(connect(changes)).rejects.toMatchObject({
      field,
      message: expect.stringContaining(message),
    });

  const { password } = account;
  account.password = "fake-password-for-smtp-alone";
  await expect(connect({ password })).rejects.toMatchObject({
    field: "password",
    message: expect.stringContaining(smtpHost),
  });
  account.password = password;
  const { channelId, isDrafted } = await connect();
  expect(isDrafted).toBe(true);
  expect(JSON.stringify(await connection())).not.toContain(password);
  expect((await owner.call(checkChannelContract, { channelId }))[0]).toEqual({
    title: "The details are accepted",
  });
});

test("a teammate's mailbox is no longer read once they are removed", async () => {
  const { teamId, agentId, provider, account, connection } = await openStudio();
  const leaver = await server.member({ teamId, role: "admin" });
  const settings = provider.settingsOf(account);
  await leaver.call(connectChannelContract, { agentId, kind: "mail", settings });
  const owner = await server.member({ teamId, role: "owner", via: "session" });
  expect(await connection()).toMatchObject({ label: account.address });
  await owner.call(removeMemberContract, { teamId, email: leaver.email });
  expect(await connection()).toBeUndefined();
});

test("a well-known provider's servers are worked out", () => {
  const find = (address: string, imapHost?: string) =>
    findServers(server.platform().config, { address, imapHost });
  expect(find("ana@icloud.com")).toMatchObject({
    imapHost: "imap.mail.me.com",
    smtpHost: "smtp.mail.me.com",
  });
  expect(find("ana@harbour.example", "imap.fastmail.com:993").smtpHost).toBe("smtp.fastmail.com");
});

test("old mail is left alone and new mail is not lost, through an outage and new UIDs", async () => {
  const { account, provider, connect, connection, readAll, inbox } = await openStudio();
  const deliver = async (name: string, arrivedAt?: Date, date = arrivedAt) =>
    account.deliver(await account.newCustomer(name).compose({ text: "Hello", date }), arrivedAt);
  /** A name for each message. */
  async function names() {
    const found = [];
    for (const { visitorName } of await readAll())
      found.push(...(await (await inbox(visitorName)).messages()).map(() => visitorName));
    return found.sort();
  }
  const lastYear = new Date(Date.now() - 365 * DAY_MS);
  await deliver("Old", lastYear);
  await deliver("Just before", new Date(Date.now() - 5000));
  await connect();
  await deliver("Moved back from the archive", lastYear);
  await deliver("New");
  expect(await names()).toEqual(["New"]);

  await provider.restartImap(() => deliver("During the outage"));
  expect(await names()).toEqual(["During the outage", "New"]);

  await provider.restartImap(async () => {
    account.forgetUids();
    await deliver("Restored with today's date", new Date(), lastYear);
    await deliver("During the restore");
  });
  expect(await names()).toEqual(["During the outage", "During the restore", "New"]);
  expect(new Set(account.flags())).toEqual(new Set([""]));
  expect((await connection()).fault).toBeNull();
});

test("a changed password is told once, and replies and mail wait until it is mended", async () => {
  const { account, ana, answerTo, inbox, connect, connection, owner, provider } =
    await answeringStudio();
  await answerTo(() => ana.write(PARKING_LETTER));
  const chat = await inbox();
  await provider.restartImap(() => account.setPassword("another-fake-password"));
  await chat.reply("First");
  await chat.reply("Second");
  expect(await until(async () => (await connection()).fault)).toContain("app password");
  await ana.reply("Are you there?");
  await server.settled();
  const notices = await owner.all(listNotificationsContract, {});
  expect(notices.filter(({ title }) => title.includes("stopped working"))).toHaveLength(1);

  await connect();
  await expect
    .poll(() =>
      ana
        .inbox()
        .slice(1)
        .map(({ text }) => text?.trim()),
    )
    .toEqual(["First", "Second"]);
  await expect
    .poll(async () => (await chat.messages()).map(({ content }) => content))
    .toContain("Are you there?");
});

test("a busy server is waited for, a refusal names its cause, and a lost answer is not repeated", async () => {
  const { account, ana, answerTo, inbox } = await answeringStudio();
  await answerTo(() => ana.write(PARKING_LETTER));
  const chat = await inbox();
  account.isSmtpDown = true;
  const soon = await chat.reply("Soon");
  await expect
    .poll(() => chat.delivery(soon.seq))
    .toMatchObject({ state: "waiting", cause: expect.stringContaining("is busy") });
  account.isSmtpDown = false;
  await expect.poll(() => chat.delivery(soon.seq)).toMatchObject({ state: "sent" });

  account.dropsAnswers = true;
  const once = await chat.reply("Once");
  await expect
    .poll(() => chat.delivery(once.seq))
    .toMatchObject({ state: "failed", cause: expect.stringContaining("may or may not") });
  expect(ana.inbox()).toHaveLength(3);

  await account.newCustomer("Nobody", "nobody@example.com").write("Hello");
  const other = await inbox("Nobody");
  await expect
    .poll(() => other.delivery(2))
    .toMatchObject({
      state: "failed",
      cause: expect.stringContaining("There is no such address."),
    });
});

test.each(["Google", "Microsoft"])(
  "%s's sign-in connects a mailbox, and mends a revoked one",
  async (provider) => {
    const studio = await openStudio();
    const { owner, agentId, account, ana, answerTo, connection } = studio;
    async function approve() {
      const { authUrl } = await owner.call(startChannelSignInContract, {
        agentId,
        kind: "mail",
        provider,
        settings: { address: account.address },
      });
      const back = new URL(
        String((await fetch(authUrl, { redirect: "manual" })).headers.get("location")),
      );
      return Object.fromEntries(back.searchParams) as { code: string; state: string };
    }
    const colleague = await server.member({ teamId: studio.teamId, role: "admin" });
    await expect(
      colleague.call(finishChannelSignInContract, await approve()),
    ).rejects.toMatchObject({ code: "link_expired" });
    await owner.call(finishChannelSignInContract, await approve());
    await studio.letAgentAnswer();
    expect((await answerTo(() => ana.write(PARKING_LETTER))).text).toContain("Rope Lane");
    await server.settled();
    // They keep a copy themselves.
    expect(account.sent()).toEqual([]);

    account.refreshTokens = [];
    await (await studio.inbox()).reply("Still here");
    expect(await until(async () => (await connection()).fault)).toContain(
      `Sign in with ${provider} again`,
    );
    const waited = await answerTo(async () =>
      owner.call(finishChannelSignInContract, await approve()),
    );
    expect(waited.text).toContain("Still here");
  },
);

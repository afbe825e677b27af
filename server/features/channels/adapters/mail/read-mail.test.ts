// What becomes of each kind of mail.
import { randomBytes, randomUUID } from "node:crypto";
import { simpleParser } from "mailparser";
import sharp from "sharp";
import { expect, test } from "vitest";
import { sendDraftContract } from "@/shared/contracts/channels";
import { replyWithFileContract } from "@/shared/contracts/conversations/attachments";
import { listLeadsContract } from "@/shared/contracts/leads/leads";
import type { Letter } from "@/tests/stand-ins/mail-provider";
import { PARKING_LETTER, useMailServer } from "@/tests/support/mailbox";
import { until } from "@/tests/support/test-server";

const { openStudio, answeringStudio } = useMailServer();

const picture = (width: number) =>
  sharp(randomBytes(width * width * 3), { raw: { width, height: width, channels: 3 } })
    .png()
    .toBuffer();

test("a letter gets a draft, which goes to From alone, in its thread, and is filed in Sent", async () => {
  const { owner, agentId, account, ana, connect, inbox, answerTo } = await openStudio();
  await connect();
  await ana.write(PARKING_LETTER, {
    subject: "Parking",
    messageId: "<second@example.com>",
    references: "<first@example.com>",
    replyTo: "someone-else@example.com",
    cc: "a-friend@example.com",
  });
  const chat = await inbox("Ana Ruiz");
  const { content } = await until(async () => (await chat.thread())?.draft);
  expect(content).toMatch(/free parking behind the studio, in Rope Lane\.$/);
  expect(await chat.messages()).toMatchObject([
    {
      content: "Do you have parking?",
      via: {
        subject: "Parking",
        folded: expect.stringContaining("0117 496 0000"),
        isUnproved: true,
      },
    },
  ]);
  expect(account.outbound).toEqual([]);
  expect(await owner.all(listLeadsContract, { agentId })).toEqual([]);

  const sent = await answerTo(() =>
    owner.call(sendDraftContract, { ...chat.key, messageId: randomUUID(), content }),
  );
  expect(sent).toMatchObject({
    recipients: [ana.email],
    from: { value: [{ name: "Harbour Pottery", address: account.address }] },
    subject: "Re: Parking",
    inReplyTo: "<second@example.com>",
    references: ["<first@example.com>", "<second@example.com>"],
  });
  expect(sent.headers.has("auto-submitted")).toBe(false);
  expect((await simpleParser(await until(() => account.sent()[0]))).messageId).toBe(sent.messageId);
});

test("a supplier's letter gets no draft", async () => {
  const { ana, connect, inbox, readAll } = await openStudio();
  await connect();
  await ana.write(
    "Good morning,\n\nPlease find attached our invoice for December. Payment is due in 30 days.",
  );
  expect(await readAll()).toMatchObject([{ needsPerson: true }]);
  expect((await (await inbox("Ana Ruiz")).thread())?.draft).toBeNull();
});

test("the agent's own reply is marked, and no header can be injected into it", async () => {
  const { account, ana, answerTo } = await answeringStudio();
  const encoded = (text: string) => `=?utf-8?B?${btoa(text)}?=`;
  const injected = "\r\nBcc: thief@example.com\r\nX-Injected: yes";
  const reply = await answerTo(() =>
    account.deliver(
      [
        `From: ${encoded(`Ana${injected}`.replace("@", " "))} <${ana.email}>`,
        `Subject: ${encoded(`RE: Hello${injected}`)}`,
        `Message-ID: ${encoded(`<a${injected}>`)}`,
        `References: <a@example.com> <b\rX-Injected: yes>`,
        "",
        "Do you have parking?",
      ].join("\r\n"),
    ),
  );
  expect(reply).toMatchObject({
    recipients: [ana.email],
    subject: "Re: Hello Bcc: thief@example.com X-Injected: yes",
    references: "<a@example.com>",
  });
  expect([...reply.headers.keys()].filter((name) => /bcc|injected/.test(name))).toEqual([]);
  expect(reply.headers.get("auto-submitted")).toBe("auto-replied");
});

test("lists, machines and our own mail stay out of the inbox, and an away note is not answered", async () => {
  const { account, ana, answerTo, readAll, inbox } = await answeringStudio();
  const ignored: Letter[] = [
    { headers: { "List-Id": "<news.example.com>" } },
    { headers: { "List-Unsubscribe": "<https://example.com/off>" } },
    { headers: { Precedence: "bulk" } },
    { headers: { "Auto-Submitted": "auto-generated" } },
    { headers: { "X-Autoreply": "yes" } },
    { headers: { "Return-Path": "<>" } },
    { subject: "Automatic reply: Hello" },
    { icalEvent: { method: "REPLY", content: "BEGIN:VCALENDAR\r\nMETHOD:REPLY\r\nEND:VCALENDAR" } },
    { from: "no-reply@example.com" },
    { from: "MAILER-DAEMON@example.com" },
    { from: account.address },
  ];
  for (const letter of ignored)
    await account.newCustomer(JSON.stringify(letter)).write("Do you have parking?", letter);
  const answer = await answerTo(() =>
    ana.write(PARKING_LETTER, { headers: { "Auto-Submitted": "no" } }),
  );
  await ana.reply("I am away. Where can I park?", answer, {
    headers: { "Auto-Submitted": "auto-replied" },
  });

  expect(await readAll()).toMatchObject([{ visitorName: "Ana Ruiz" }]);
  expect((await (await inbox("Ana Ruiz")).messages()).map(({ sender }) => sender)).toEqual([
    "visitor",
    "agent",
    "visitor",
  ]);
  expect(ana.inbox()).toHaveLength(1);
});

test("a bounce fails the reply that came back, and a delay fails nothing", async () => {
  const { account, ana, answerTo, inbox, readAll } = await answeringStudio();
  const first = await answerTo(() => ana.write(PARKING_LETTER));
  const chat = await inbox();
  const second = await answerTo(() => chat.reply("See you"));
  const report = (action: string, status: string, returned: string) =>
    account.deliver(
      `From: Mail Delivery System <MAILER-DAEMON@harbour.example>\nSubject: Undelivered Mail\nContent-Type: multipart/report; report-type=delivery-status; boundary=b\n
--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; harbour.example\n
Final-Recipient: rfc822; ${ana.email}\nAction: ${action}\nStatus: ${status}\n
--b\nContent-Type: text/rfc822-headers\n\n${returned}\n--b--\n`,
    );
  report("delayed", "4.4.1", `Message-ID: ${first.messageId}`);
  report("failed", "5.2.2", `References: ${first.messageId}\nMessage-ID:\n ${second.messageId}`);
  expect(await readAll()).toHaveLength(1);
  expect((await chat.thread())?.deliveries).toMatchObject([
    { state: "sent" },
    { state: "failed", cause: "It came back. Their mailbox is full." },
  ]);
});

test("HTML becomes text, a logo is skipped, and files go both ways", async () => {
  const { owner, ana, connect, inbox, answerTo } = await openStudio();
  await connect();
  const vase = await picture(200);
  await ana.write("", {
    html: `<style>p{color:red}</style><p>Hello,</p><p>Can you glaze a <b>vase</b> like this &amp; fire it?<img src="cid:vase"></p><p>Regards,<br>Ana</p><img src="cid:logo"><blockquote>Earlier words</blockquote>`,
    attachments: [
      { filename: "vase.png", content: vase, cid: "vase" },
      { filename: "logo.png", content: await picture(20), cid: "logo" },
      { filename: "notes.exe", content: "MZ" },
    ],
  });
  const chat = await inbox();
  expect(await chat.messages()).toMatchObject([
    {
      content: "Can you glaze a vase like this & fire it?",
      attachments: [{ name: "vase.png" }],
      via: {
        folded: expect.stringContaining("> Earlier words"),
        leftOut: [expect.stringContaining("notes.exe was not kept")],
      },
    },
  ]);
  const file = new File([vase], "glazed.png");
  const reply = await answerTo(() =>
    owner.call(replyWithFileContract, {
      ...chat.key,
      messageId: randomUUID(),
      content: "Like so?",
      file,
    }),
  );
  expect(reply.text).toContain("Like so?");
  expect(reply.attachments).toMatchObject([{ filename: "glazed.png", size: vase.length }]);
});

test("a huge or malformed mail is named, and the mail behind it arrives", async () => {
  const { account, connect, inbox, readAll } = await openStudio();
  await connect();
  const head = (name: string) => `From: ${name} <${name}@example.com>\nSubject: Hello\n`;
  const mixed = "Content-Type: multipart/mixed; boundary=b\n\n";
  account.deliver(
    `${head("Huge")}${mixed}--b\n\nHere is my film.\n--b\nContent-Type: video/mp4\nContent-Transfer-Encoding: base64\n\n${`${"A".repeat(76)}\n`.repeat(500_000)}--b--\n`,
  );
  account.deliver(`${head("Parts")}${mixed}${"--b\n\nx\n".repeat(3000)}--b--\n`);
  account.deliver(
    `${head("Long")}\n${"On and on \0 it goes, on 2027 at 10:00 wrote:\n".repeat(20_000)}`,
  );
  account.deliver(Buffer.from([0, 255, 13, 10, 254]));
  account.deliver(`From: one@example.com\n${head("Two")}\nHello`);
  await account
    .newCustomer("Subject")
    .write("Sent from my iPhone", { subject: "Do you have parking?" });

  expect(await readAll()).toHaveLength(4);
  const first = async (name: string) => (await (await inbox(name)).messages())[0];
  expect(await first("Huge")).toMatchObject({
    content: "Here is my film.",
    via: { leftOut: [expect.stringContaining("too large")] },
  });
  expect((await first("Parts")).via?.leftOut).toEqual([
    expect.stringContaining("could not be read"),
  ]);
  expect((await first("Long")).via?.leftOut).toEqual([expect.stringContaining("very long")]);
  expect((await first("Subject")).content).toBe("Do you have parking?");
});

import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import {
  attachmentLinkContract,
  sendFileContract,
} from "@/shared/contracts/conversations/attachments";
import { getConversationContract } from "@/shared/contracts/conversations/conversations";
import { openChat } from "@/tests/support/chat";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ LIMIT_ATTACHMENT_MB: "1", LIMIT_DAILY_FILES_PER_VISITOR: "3" });

const PDF = "%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF";

async function openWithFiles() {
  const { owner, agentId } = await server.business();
  const chat = await openChat(server, agentId);
  const send = (file: File, content = "") =>
    chat.visitor.call(sendFileContract, {
      ...chat.key,
      agentId,
      messageId: randomUUID(),
      content,
      file,
    });
  return { owner, agentId, chat, send };
}

test("a file goes to the team, is named for what it is, and is served only as a download", async () => {
  const { owner, chat, send } = await openWithFiles();
  const { attachments } = await send(new File([PDF], "plan <é>.html", { type: "text/html" }));
  expect(attachments).toMatchObject([{ name: "plan é.pdf", type: "application/pdf" }]);
  expect(await owner.call(getConversationContract, chat.key)).toMatchObject({
    needsPerson: true,
    preview: "plan é.pdf",
  });

  const { path } = await owner.call(attachmentLinkContract, { ...chat.key, ...attachments[0] });
  const reply = await fetch(server.url + path);
  expect(await reply.text()).toBe(PDF);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    "content-disposition": "attachment; filename*=UTF-8''plan%20%C3%A9.pdf",
    "x-content-type-options": "nosniff",
    "content-security-policy": "default-src 'none'",
  });
  expect((await chat.ask("Hello")).answersSeq).toBe(3);

  server.nowIs(new Date(Date.now() + 3_700_000));
  expect((await fetch(server.url + path)).status).toBe(404);
});

test("another visitor gets no link, even through a conversation of their own", async () => {
  const { agentId, chat, send } = await openWithFiles();
  const [{ attachmentId }] = (await send(new File([PDF], "plan.pdf"))).attachments;
  const other = await openChat(server, agentId);
  await other.say("Hello");
  for (const { key } of [chat, other])
    await expect(
      other.visitor.call(attachmentLinkContract, { ...key, attachmentId }),
    ).rejects.toMatchObject({ status: 404 });
});

test("a page, a picture that can run a script, and too much are refused with the cause", async () => {
  const { send } = await openWithFiles();
  for (const text of [
    "<html><script></script>",
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>',
  ])
    await expect(send(new File([text], "photo.png"))).rejects.toThrow(
      "Only a photo, a PDF or a voice note",
    );
  await expect(send(new File([PDF, new Uint8Array(2 ** 20)], "big.pdf"))).rejects.toThrow(
    "over the limit of 1 MB",
  );
  await send(new File([PDF], "third.pdf"));
  await expect(send(new File([PDF], "fourth.pdf"))).rejects.toThrow("The limit is 3 files a day");
});

import { createHmac, randomInt, randomUUID } from "node:crypto";
import { serveStandIn } from "./content-provider";
import { createWebhookSender } from "./webhook-sender";

const refuse = (status: number, code: number) => Response.json({ code, status }, { status });
const newSid = (prefix: string) => prefix + randomUUID().replaceAll("-", "");
const newNumber = () => `+4474001${randomInt(1e4, 1e5)}`;

function createAccount() {
  const account = {
    accountSid: newSid("ACfake"),
    authToken: "not-a-real-token",
    number: newNumber(),
    smsUrl: "",
    /** Each send is refused with this status. */
    refusesWith: 0,
    optedOut: new Set<string>(),
    sent: [] as { sid: string; to: string; text: string; mediaUrl: string | null }[],
  };
  const hook = createWebhookSender<Record<string, string>>((url, [fields]) => {
    const signed =
      url +
      Object.keys(fields)
        .sort()
        .map((name) => name + fields[name])
        .join("");
    const signature = createHmac("sha1", account.authToken).update(signed).digest("base64");
    return { body: new URLSearchParams(fields), headers: { "x-twilio-signature": signature } };
  });

  function newUser(phone = newNumber()) {
    return {
      phone,
      inbox: () => account.sent.filter(({ to }) => to === phone),
      write(Body: string) {
        if (/^(?:stop|cancel)$/i.test(Body)) account.optedOut.add(phone);
        if (/^(?:start|yes)$/i.test(Body)) account.optedOut.delete(phone);
        return hook.deliver({
          MessageSid: newSid("SM"),
          SmsStatus: "received",
          From: phone,
          To: account.number,
          Body,
        });
      },
    };
  }

  return Object.assign(account, {
    hook,
    newUser,
    settings: () => ({
      accountSid: account.accountSid,
      authToken: account.authToken,
      number: account.number,
    }),
    /** Its options are after the #, which is neither sent nor signed. */
    pointAt(url: string) {
      account.smsUrl = url;
      hook.url = url.replace(/#.*/, "");
    },
    report: (MessageSid: string, MessageStatus: string, ErrorCode = "") =>
      hook.deliver({ MessageSid, MessageStatus, ErrorCode }),
    async repeatAll() {
      for (const fields of hook.history.toReversed()) await hook.post([fields]);
    },
  });
}

export async function startTwilio() {
  const accounts: ReturnType<typeof createAccount>[] = [];
  const server = await serveStandIn(async (request, { pathname, searchParams }) => {
    const [sid, resource] = pathname.split("/").slice(3);
    const account = accounts.find(({ accountSid }) => accountSid === sid);
    const basic = `Basic ${btoa(`${sid}:${account?.authToken}`)}`;
    if (!account || request.headers.get("authorization") !== basic) return refuse(401, 20003);
    if (resource === "IncomingPhoneNumbers.json") {
      const isOurs = searchParams.get("PhoneNumber") === account.number;
      return Response.json({ incoming_phone_numbers: isOurs ? [{ sms_url: account.smsUrl }] : [] });
    }
    const form = new URLSearchParams(await request.text());
    const [to, text, mediaUrl] = [
      form.get("To") ?? "",
      form.get("Body") ?? "",
      form.get("MediaUrl"),
    ];
    if (account.refusesWith) return refuse(account.refusesWith, 20_000 + account.refusesWith);
    if (form.get("From") !== account.number) return refuse(400, 21606);
    if (!/^\+\d{8,15}$/.test(to)) return refuse(400, 21211);
    if (!text && !mediaUrl) return refuse(400, 21602);
    if (text.length > 1600) return refuse(400, 21617);
    if (account.optedOut.has(to)) return refuse(400, 21610);
    const message = { sid: newSid("SM"), to, text, mediaUrl };
    account.sent.push(message);
    return Response.json({ sid: message.sid, status: "queued" }, { status: 201 });
  });
  return {
    env: { TWILIO_URL: server.url },
    close: server.close,
    newAccount() {
      const account = createAccount();
      accounts.push(account);
      return account;
    },
  };
}

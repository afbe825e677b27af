import { Readable } from "node:stream";
import { ChannelFault } from "../../channel";
import { explainStatus } from "./bounces";
import { loginRefused, type Mailbox } from "./log-in";
import { locate, MailFault, unreachable } from "./servers";

interface SmtpError extends Error {
  code?: string;
  responseCode?: number;
  response?: string;
}

async function openSmtp(mailbox: Mailbox) {
  const { needsTls, servername, ...server } = await locate(mailbox.config, mailbox, "smtpHost");
  const { createTransport } = await import("nodemailer");
  const { login } = mailbox;
  return createTransport({
    ...server,
    tls: { servername },
    requireTLS: needsTls,
    auth: login.accessToken ? { ...login, type: "OAuth2" } : login,
    connectionTimeout: 15_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
  });
}

const isFinal = ({ responseCode = 0 }: SmtpError) => responseCode >= 500;

function faultOfLogin(mailbox: Mailbox, error: SmtpError) {
  return error.code === "EAUTH" && isFinal(error)
    ? loginRefused(mailbox, "smtpHost")
    : unreachable(mailbox, "smtpHost", error);
}

function faultOfMail(mailbox: Mailbox, error: SmtpError) {
  const { smtpHost } = mailbox;
  if (!error.responseCode) return new ChannelFault("unsure", `${smtpHost} did not answer.`);
  if (!isFinal(error)) return new MailFault("busy", `${smtpHost} is busy.`, "smtpHost");
  return new ChannelFault(
    "refused",
    `${smtpHost} refused it. ${explainStatus(error.response ?? "")}`.trim(),
  );
}

export async function trySmtp(mailbox: Mailbox) {
  await (await openSmtp(mailbox)).verify().catch((error: SmtpError) => {
    throw faultOfLogin(mailbox, error);
  });
}

export async function sendBySmtp(mailbox: Mailbox, to: string, raw: Buffer) {
  const smtp = await openSmtp(mailbox);
  // It is first read after the login. A connection that drops before then has sent nothing.
  let hasBegun = false;
  const content = new Readable({
    read() {
      hasBegun = true;
      this.push(raw);
      this.push(null);
    },
  });
  const envelope = { from: mailbox.address, to: [to] };
  await smtp.sendMail({ envelope, raw: content }).catch((error: SmtpError) => {
    const isOfMail = hasBegun || error.code === "EENVELOPE";
    throw isOfMail ? faultOfMail(mailbox, error) : faultOfLogin(mailbox, error);
  });
}

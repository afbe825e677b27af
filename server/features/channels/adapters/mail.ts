import { InvalidField } from "@/shared/contracts/errors";
import { defineChannel } from "../channel";
import { composeReply } from "./mail/compose";
import { fileInSent, withImap } from "./mail/imap";
import { openMailbox, signIns } from "./mail/log-in";
import { MailFault, operatorSettings, type Settings, typedSettings } from "./mail/servers";
import { sendBySmtp, trySmtp } from "./mail/smtp";
import { findStart, watchInbox } from "./mail/watch";

export default defineChannel<Settings>({
  kind: "mail",
  title: "Mail",
  setUp: {
    summary:
      "Your own mailbox. The agent drafts replies for you to send. It needs no public address.",
    steps: [
      "Type the address that customers write to. Mail that is already there is left alone.",
      "For Outlook or Microsoft 365, choose Sign in with Microsoft.",
      "For Gmail, choose Sign in with Google, or make an app password at myaccount.google.com/apppasswords.",
      "For any other, make an app password in its security settings, and choose Connect.",
    ],
    fields: [
      { name: "address", label: "E-mail address" },
      { name: "password", label: "App password", isSecret: true },
      {
        name: "imapHost",
        label: "IMAP server",
        hint: "Such as imap.example.com. For a port other than 993: imap.example.com:143",
        isAdvanced: true,
      },
      {
        name: "smtpHost",
        label: "SMTP server",
        hint: "Such as smtp.example.com. For a port other than 587: smtp.example.com:465",
        isAdvanced: true,
      },
      { name: "username", label: "User name", hint: "If it is not the address.", isAdvanced: true },
      {
        name: "verifier",
        label: "Server that verifies senders",
        hint: "For a server of your own that checks DMARC: the name that begins its Authentication-Results header.",
        isAdvanced: true,
      },
    ],
    signIns: Object.keys(signIns),
  },
  settings: typedSettings,
  signIns,
  operatorSettings,
  fits: { text: 100_000, buttons: 0, label: 0 },
  filesTakeText: true,
  isShared: true,
  takesMail: true,
  mostAnswersADay: 15,

  async connect(platform, given) {
    let settings = given;
    const saveSettings = async (renewed: Settings) => void (settings = renewed);
    try {
      const mailbox = await openMailbox({ platform, settings, saveSettings });
      const progress = await withImap(mailbox, (imap) => findStart(imap, platform.now()));
      await trySmtp(mailbox);
      return { accountId: given.address, label: given.address, settings, progress };
    } catch (error) {
      throw error instanceof MailFault ? new InvalidField(error.message, error.field) : error;
    }
  },

  async listen(line, receive, stop) {
    const mailbox = await openMailbox(line);
    await withImap(mailbox, (imap) => watchInbox({ line, mailbox, imap, receive, stop }), stop);
  },

  async send(line, outgoing) {
    const { platform } = line;
    const { messageId, raw } = await composeReply(line, outgoing);
    const mailbox = await openMailbox(line);
    await sendBySmtp(mailbox, outgoing.to, raw);
    // It has gone, whatever becomes of its copy.
    if (!mailbox.filesSentMail)
      platform.inBackground("Filing a sent mail", () =>
        withImap(mailbox, (imap) => fileInSent(imap, messageId, raw)),
      );
    return messageId;
  },
});

// A mail provider: Dovecot, an SMTP server with the same logins, and OAuth as Google and Microsoft have it.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { type ParsedMail, simpleParser } from "mailparser";
import MailComposer from "nodemailer/lib/mail-composer";
import { serveStandIn } from "./content-provider";
import { type Certificate, startDovecot } from "./dovecot";
import { startSmtp } from "./smtp";

export const VERIFIER = "mx.harbour.example";
const CLIENT = { id: "fake-mail-client", secret: "fake-mail-secret" };
const SCOPES = {
  google: /https:\/\/mail\.google\.com\//,
  microsoft: /offline_access.*IMAP.*SMTP\.Send/,
};

export type Letter = NonNullable<ConstructorParameters<typeof MailComposer>[0]>;

const refusal = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });
const fake = (what: string) => `fake-${what}-${randomUUID()}`;

function createAccount(dovecot: Awaited<ReturnType<typeof startDovecot>>) {
  const address = `desk-${randomUUID().slice(0, 8)}@harbour.example`;
  const box = dovecot.newMailbox(address);
  const account = {
    ...box,
    address,
    password: "",
    code: fake("code"),
    accessToken: fake("access"),
    refreshTokens: [] as string[],
    isSmtpDown: false,
    /** Each mail is taken, and the connection drops before it says so. */
    dropsAnswers: false,
    /** What SMTP has taken, with its envelope's recipients. */
    outbound: [] as (ParsedMail & { recipients: string[] })[],

    setPassword(password: string) {
      account.password = password;
      box.accept("plain", password);
    },

    /** Someone elsewhere, with a mail program. */
    newCustomer(name = "Ana Ruiz", email = `ana-${randomUUID().slice(0, 8)}@example.com`) {
      const written: Buffer[] = [];
      const inbox = () => account.outbound.filter(({ recipients }) => recipients.includes(email));
      const compose = (letter: Letter) =>
        new MailComposer({
          from: { name, address: email },
          to: address,
          subject: "A question",
          ...letter,
        })
          .compile()
          .build();
      async function write(text: string, letter: Letter = {}) {
        written.push(await compose({ text, ...letter }));
        box.deliver(written.slice(-1)[0]);
      }
      return {
        name,
        email,
        inbox,
        compose,
        write,
        /** As Gmail writes one. */
        reply: (text: string, to: ParsedMail = inbox().slice(-1)[0], letter: Letter = {}) =>
          write(
            `${text}\n\nOn Mon, 4 Jan 2027 at 10:02, Harbour Pottery <\n${address}> wrote:\n\n${to.text?.replace(/^/gm, "> ")}`,
            {
              subject: `Re: ${to.subject?.replace(/^Re: /, "")}`,
              inReplyTo: to.messageId,
              references: [to.references ?? [], to.messageId ?? []].flat(),
              ...letter,
            },
          ),
        repeatAll: () => written.toReversed().forEach((raw) => box.deliver(raw)),
      };
    },
  };
  account.setPassword(fake("password"));
  box.accept("xoauth2", account.accessToken);
  return account;
}

export type MailAccount = ReturnType<typeof createAccount>;

const startOAuth = (accounts: MailAccount[]) =>
  serveStandIn(async (request, { pathname, searchParams: query }) => {
    const [, provider, step] = pathname.split("/") as [string, keyof typeof SCOPES, string];
    if (step === "authorize") {
      const account = accounts.find(({ address }) => address === query.get("login_hint"));
      const outcome =
        account && SCOPES[provider].test(query.get("scope") ?? "")
          ? `code=${account.code}`
          : "error=access_denied";
      return Response.redirect(
        `${query.get("redirect_uri")}?${outcome}&state=${query.get("state")}`,
      );
    }
    const form = Object.fromEntries(new URLSearchParams(await request.text()));
    if (form.client_id !== CLIENT.id || form.client_secret !== CLIENT.secret)
      return Response.json({ error: "invalid_client" }, { status: 401 });
    const account = accounts.find(
      ({ code, refreshTokens }) => code === form.code || refreshTokens.includes(form.refresh_token),
    );
    if (!account) return Response.json({ error: "invalid_grant" }, { status: 400 });
    const refresh_token = form.code || provider === "microsoft" ? fake("refresh") : undefined;
    if (refresh_token) account.refreshTokens.push(refresh_token);
    if (form.code) account.code = fake("code");
    return Response.json({ access_token: account.accessToken, expires_in: 3600, refresh_token });
  });

/** With a certificate, both servers offer STARTTLS, and SMTP takes no login without it. */
export async function startMailProvider(tls?: Certificate) {
  const accounts: MailAccount[] = [];
  const accountOf = (user?: string) => accounts.find(({ address }) => address === user);
  const [dovecot, oauth] = await Promise.all([startDovecot(tls), startOAuth(accounts)]);
  const smtp = await startSmtp({
    authOptional: false,
    allowInsecureAuth: !tls,
    ...(tls && { disabledCommands: [], cert: readFileSync(tls.cert), key: readFileSync(tls.key) }),
    authMethods: ["PLAIN", "XOAUTH2"],
    closeTimeout: 100,
    onAuth({ method, username, password, accessToken }, _session, done) {
      const account = accountOf(username);
      const isRight =
        method === "XOAUTH2"
          ? accessToken === account?.accessToken
          : password === account?.password;
      if (!account || !isRight)
        return done(refusal(535, "5.7.8 Username and Password not accepted"));
      done(null, { user: username });
    },
    onMailFrom({ address }, { user }, done) {
      if (accountOf(user)?.isSmtpDown) return done(refusal(451, "4.3.0 Try again later"));
      done(address === user ? undefined : refusal(553, "5.7.1 Sender address not owned by user"));
    },
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith("nobody") ? refusal(550, `5.1.1 <${address}> unknown`) : undefined),
    onData(stream, { user, envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then((mail) => {
        accountOf(user)?.outbound.push({ ...mail, recipients });
        if (accountOf(user)?.dropsAnswers) smtp.hangUp();
        else done();
      }, done);
    },
  });
  const hosts = { imapHost: dovecot.host, smtpHost: new URL(smtp.url).host };
  // The same servers by another name, or every mailbox here would be taken for Google's.
  const [oauthImap, oauthSmtp] = Object.values(hosts).map((host) =>
    host.replace("127.0.0.1", "127.1"),
  );

  return {
    env: { ALLOWED_PRIVATE_HOSTS: [...Object.values(hosts), oauthImap, oauthSmtp].join() },
    /** The operator's apps, with this provider as both Google and Microsoft. */
    oauthEnv: {
      ...Object.fromEntries(
        ["GOOGLE", "MICROSOFT"].flatMap((name) => [
          [`${name}_CLIENT_ID`, CLIENT.id],
          [`${name}_CLIENT_SECRET`, CLIENT.secret],
          [`${name}_IMAP_HOST`, oauthImap],
          [`${name}_SMTP_HOST`, oauthSmtp],
        ]),
      ),
      GOOGLE_AUTH_URL: `${oauth.url}/google/authorize`,
      GOOGLE_TOKEN_URL: `${oauth.url}/google/token`,
      MICROSOFT_OAUTH_URL: `${oauth.url}/microsoft`,
    } as Record<string, string>,
    restartImap: dovecot.restart,

    newAccount() {
      const account = createAccount(dovecot);
      accounts.push(account);
      return account;
    },
    /** What its owner types to connect it. */
    settingsOf: ({ address, password }: MailAccount) => ({
      address,
      password,
      ...hosts,
      verifier: VERIFIER,
    }),

    close: () => Promise.all([dovecot.stop(), smtp.stop()]).then(oauth.close),
  };
}

import { TextField } from "@/components/ui/field";
import type { LiveSetting } from "@/shared/contracts/operations";
import { fixedHint, PartForm, SettingField } from "./part-form";

const IMPLICIT_TLS_PORT = "465";

function partsOf(url: string | null) {
  if (!url) return { host: "", port: "587", user: "" };
  const { hostname, port, protocol, username } = new URL(url);
  const usualPort = protocol === "smtps:" ? IMPLICIT_TLS_PORT : "587";
  return { host: hostname, port: port || usualPort, user: decodeURIComponent(username) };
}

/** Mail providers give a server, a port and a login, not an address made of them. */
export function MailForm({ smtp, from }: { smtp: LiveSetting; from: LiveSetting }) {
  const saved = partsOf(smtp.shown);

  function compose(field: (name: string) => string) {
    const [host, port, user, password] = [
      field("host"),
      field("port"),
      field("user"),
      field("password"),
    ];
    const isKept = host === saved.host && port === saved.port && user === saved.user && !password;
    if (isKept) return { SMTP_URL: undefined };
    const login = user && `${encodeURIComponent(user)}:${encodeURIComponent(password)}@`;
    const protocol = port === IMPLICIT_TLS_PORT ? "smtps" : "smtp";
    return { SMTP_URL: host && `${protocol}://${login}${host}:${port}` };
  }

  return (
    <PartForm
      part="mail"
      title="Mail"
      hint="For sign-in links, confirmations and receipts. Your mail provider lists these as its SMTP settings."
      settings={[smtp, from]}
      compose={compose}
    >
      <fieldset key={smtp.shown} disabled={smtp.isFixed} className="grid gap-4 sm:grid-cols-2">
        <TextField
          name="host"
          label="Mail server"
          placeholder="smtp.example.com"
          hint={smtp.isFixed ? fixedHint(smtp) : undefined}
          defaultValue={saved.host}
        />
        <TextField name="port" label="Port" inputMode="numeric" defaultValue={saved.port} />
        <TextField name="user" label="User name" autoComplete="off" defaultValue={saved.user} />
        <TextField
          name="password"
          label="Password"
          type="password"
          autoComplete="new-password"
          hint={saved.user ? "Saved. Type it again if you change the other three." : undefined}
        />
      </fieldset>
      <SettingField setting={from} label="Send from" placeholder="desk@example.com" />
    </PartForm>
  );
}

import { Detail } from "./detail";

const linkClass = "underline decoration-line-strong underline-offset-2 hover:decoration-current";

/** Encoded, since an address may hold `?` or `&`, which would add fields to the mail. */
export function EmailLink({ email }: { email: string }) {
  return (
    <a
      href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}
      target="_blank"
      rel="noreferrer"
      className={linkClass}
    >
      {email}
    </a>
  );
}

export function PhoneLink({ phone }: { phone: string }) {
  return (
    <a href={`tel:${phone.replace(/[^\d+]/g, "")}`} className={linkClass}>
      {phone}
    </a>
  );
}

export function ContactDetails({ email, phone }: { email: string | null; phone: string | null }) {
  return (
    <>
      {email && (
        <Detail label="Email">
          <EmailLink email={email} />
        </Detail>
      )}
      {phone && (
        <Detail label="Phone">
          <PhoneLink phone={phone} />
        </Detail>
      )}
    </>
  );
}

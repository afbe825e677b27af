import type { ReactNode } from "react";
import { EmailLink, PhoneLink } from "@/components/leads/contact-links";
import { fullTime } from "@/components/ui/time";
import type { Conversation } from "@/shared/contracts/conversations";

function Detail({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-ink-muted">{label}</dt>
      <dd className="mt-0.5 wrap-anywhere">{children}</dd>
    </div>
  );
}

export function VisitorDetails({
  conversation: { contact, createdDate },
}: {
  conversation: Conversation;
}) {
  return (
    <div className="space-y-4 p-4">
      <h3 className="font-semibold">About this visitor</h3>
      <dl className="grid gap-3">
        {contact?.name && <Detail label="Name">{contact.name}</Detail>}
        {contact?.email && (
          <Detail label="Email">
            <EmailLink email={contact.email} />
          </Detail>
        )}
        {contact?.phone && (
          <Detail label="Phone">
            <PhoneLink phone={contact.phone} />
          </Detail>
        )}
        <Detail label="First wrote">{fullTime(createdDate)}</Detail>
      </dl>
      {!contact?.isProved && (
        <p className="text-xs text-ink-muted">
          {contact
            ? "Unproved: the visitor typed these details, and nobody has checked them."
            : "They haven't left any contact details."}
        </p>
      )}
    </div>
  );
}

import type { ReactNode } from "react";
import { CenteredCard } from "@/components/ui/centered-card";

export interface SentLink {
  email: string;
  delivery: "mail" | "terminal";
}

export function LinkSent({ email, delivery, children }: SentLink & { children: ReactNode }) {
  const isMailed = delivery === "mail";
  return (
    <CenteredCard
      title={isMailed ? "Check your inbox" : "Check the server's terminal"}
      hint={
        isMailed
          ? `If ${email} can sign in here, a link is on its way. It works once, for 5 minutes.`
          : `If ${email} can sign in here, a link has been printed in the terminal where AI FrontDesk is running. Open it in this browser.`
      }
    >
      {children}
    </CenteredCard>
  );
}

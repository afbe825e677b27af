import { useState } from "react";
import { Button } from "@/components/ui/button";
import { CenteredCard } from "@/components/ui/centered-card";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import { CONNECT_EXTENSION_PATH } from "@/shared/admin-paths";
import { requestSignInLinkContract } from "@/shared/contracts/accounts";
import { anonymousClient } from "./browser-session";

/** The extension's consent belongs in the window that asked for it, which reloads once signed in. */
const placeToReturnTo = ({ pathname, search }: Location) =>
  pathname === CONNECT_EXTENSION_PATH ? undefined : `${pathname}${search}`;

export function SignInScreen() {
  const [sent, setSent] = useState<{ email: string; delivery: "mail" | "terminal" }>();
  const { onSubmit, isBusy, error } = useSubmission(async (field) => {
    const email = field("email");
    const { delivery } = await anonymousClient.call(requestSignInLinkContract, {
      email,
      returnTo: placeToReturnTo(location),
    });
    setSent({ email, delivery });
  });

  if (sent) {
    const isMailed = sent.delivery === "mail";
    return (
      <CenteredCard
        title={isMailed ? "Check your inbox" : "Check the server's terminal"}
        hint={
          isMailed
            ? `If ${sent.email} can sign in here, a link is on its way. It works once, for 5 minutes.`
            : `If ${sent.email} can sign in here, a link has been printed in the terminal where AI FrontDesk is running. Open it in this browser.`
        }
      >
        <Button onClick={() => setSent(undefined)}>Ask for another link</Button>
      </CenteredCard>
    );
  }

  return (
    <CenteredCard title="Sign in" hint="We'll send you a link. There is no password.">
      <form noValidate onSubmit={onSubmit} className="flex flex-col gap-4">
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="email"
          placeholder="you@example.com"
        />
        <Failure error={error} />
        <Button type="submit" variant="primary" isBusy={isBusy}>
          Send magic link
        </Button>
      </form>
    </CenteredCard>
  );
}

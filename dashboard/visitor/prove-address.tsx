import { useState } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Failure } from "@/components/ui/states";
import { useSubmission } from "@/components/ui/use-submission";
import { t } from "@/shared/labels/labels";
import type { Call } from "./caller";
import { requestCode, verifyCode } from "./endpoints";

export function ProveAddress({ call, onProved }: { call: Call; onProved: () => void }) {
  const [{ email, isSent }, setProgress] = useState({ email: "", isSent: false });
  const { onSubmit, isBusy, error } = useSubmission(async (field) => {
    if (isSent) return call(verifyCode, { code: field("code") }).then(onProved);
    await call(requestCode, { email: field("email") });
    setProgress({ email: field("email"), isSent: true });
  });

  return (
    <form noValidate onSubmit={onSubmit} className="flex flex-col gap-3">
      {isSent ? (
        <TextField
          key="code"
          label={t("Code")}
          name="code"
          inputMode="numeric"
          autoComplete="one-time-code"
          hint={t("We sent 6 digits to {email}.", { email })}
        />
      ) : (
        <TextField
          label={t("Email")}
          name="email"
          type="email"
          autoComplete="email"
          defaultValue={email}
          hint={t("The address that you booked or ordered with.")}
        />
      )}
      <Failure error={error} />
      <Button type="submit" variant="primary" isBusy={isBusy}>
        {isSent ? t("Continue") : t("Mail me a code")}
      </Button>
      {isSent && (
        <Button variant="ghost" onClick={() => setProgress({ email, isSent: false })}>
          {t("Ask for a new code")}
        </Button>
      )}
    </form>
  );
}

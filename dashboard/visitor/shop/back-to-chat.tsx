import { MessageSquare } from "lucide-react";
import { useState } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Callout } from "@/components/ui/states";
import { t } from "@/shared/labels/labels";
import { isBesideWidget } from "./beside-widget";

/** A widget's visit is kept by the site around it, so the agent's own page would start another. */
export function BackToChat({ href, label }: { href: string; label: string }) {
  const [closesTab] = useState(isBesideWidget);
  const [hasStayedOpen, setHasStayedOpen] = useState(false);

  if (!closesTab) {
    return (
      <a href={href} className={buttonClass({ variant: "ghost" })}>
        <MessageSquare className="size-4" />
        {label}
      </a>
    );
  }
  if (hasStayedOpen) return <Callout>{t("Close this tab to go back to the chat.")}</Callout>;

  function close() {
    window.close();
    // A browser may refuse, once the tab has been to a payment provider and back.
    setHasStayedOpen(!window.closed);
  }
  return (
    <Button variant="ghost" icon={MessageSquare} onClick={close}>
      {label}
    </Button>
  );
}

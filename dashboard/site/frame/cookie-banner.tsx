import { X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Switch } from "@/components/ui/switch";

interface Props {
  hasAnalytics: boolean;
  wasAllowed: boolean;
  onChoose: (allowsAnalytics: boolean) => void;
}

export function CookieBanner({ hasAnalytics, wasAllowed, onChoose }: Props) {
  const [isCustomizing, setCustomizing] = useState(false);
  const [allowsAnalytics, setAllowsAnalytics] = useState(wasAllowed);
  return (
    <aside
      aria-label="Cookies"
      className="fixed inset-x-3 bottom-3 z-30 flex animate-appear flex-col gap-3 rounded-card border border-line-strong bg-surface p-4 shadow-float sm:right-auto sm:w-88"
    >
      <p className="pe-7 leading-relaxed text-ink-muted">
        We use cookies to sign you in.{" "}
        {hasAnalytics
          ? "May we also count visits with Google Analytics?"
          : "This site sets no others."}{" "}
        <a href="/privacy-policy" className="text-ink underline underline-offset-2">
          Privacy Policy
        </a>
      </p>
      {isCustomizing && (
        <div className="flex flex-col items-start border-t pt-1 [&>p]:text-xs [&>p]:text-ink-muted">
          <Switch label="Necessary" isOn disabled onChange={() => undefined} />
          <p>Always on: signing in, your theme and this choice.</p>
          <Switch label="Analytics" isOn={allowsAnalytics} onChange={setAllowsAnalytics} />
          <p>
            {hasAnalytics
              ? "Tells Google which pages you open."
              : "None is in use. We'll ask again if that changes."}
          </p>
        </div>
      )}
      <div className="flex gap-2 *:grow">
        {isCustomizing ? (
          <Button size="small" onClick={() => onChoose(allowsAnalytics)}>
            Save choices
          </Button>
        ) : (
          <Button size="small" onClick={() => setCustomizing(true)}>
            Customize
          </Button>
        )}
        <Button size="small" onClick={() => onChoose(false)}>
          Decline
        </Button>
        <Button size="small" onClick={() => onChoose(true)}>
          Accept All
        </Button>
      </div>
      <IconButton
        icon={X}
        label="Close"
        className="absolute top-2 right-2"
        onClick={() => onChoose(wasAllowed)}
      />
    </aside>
  );
}

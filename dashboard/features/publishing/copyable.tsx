import { Copy } from "lucide-react";
import { IconButton } from "@/components/ui/button";
import { copyText } from "@/components/ui/copy";

/** Text that is to be pasted somewhere else. `what` names it to a screen reader. */
export function Copyable({ what, text }: { what: string; text: string }) {
  return (
    <div className="flex items-start rounded-control border bg-surface p-0.5 pl-3">
      <code className="min-w-0 grow py-1.5 text-[0.8125rem] leading-5 break-all">{text}</code>
      <IconButton icon={Copy} label={`Copy ${what}`} onClick={() => void copyText(text)} />
    </div>
  );
}

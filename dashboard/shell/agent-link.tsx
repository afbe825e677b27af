import { Copy, ExternalLink, Link2 } from "lucide-react";
import { useAgentLink } from "@/components/agents/use-agents";
import { buttonClass, IconButton } from "@/components/ui/button";
import { copyText } from "@/components/ui/copy";
import { Menu, MenuHeading, MenuItem } from "@/components/ui/menu";
import type { Agent } from "@/shared/contracts/agents";

export function AgentLink({ agent }: { agent: Agent }) {
  const link = useAgentLink(agent);
  const shown = link.replace(/^https?:\/\//, "");
  return (
    <>
      <div className="hidden min-w-0 items-center rounded-control border pl-3 text-[0.8125rem] text-ink-muted md:flex">
        <span className="truncate">{shown}</span>
        <IconButton icon={Copy} label="Copy link" onClick={() => void copyText(link)} />
      </div>
      <div className="hidden md:flex">
        <a href={link} target="_blank" rel="noreferrer" className={buttonClass({ size: "small" })}>
          <ExternalLink className="size-4" />
          Preview
        </a>
      </div>
      <Menu trigger={<IconButton icon={Link2} label="Agent Link" className="md:hidden" />}>
        <MenuHeading title="Agent Link" detail={shown} />
        <MenuItem icon={Copy} onSelect={() => copyText(link)}>
          Copy link
        </MenuItem>
        <MenuItem icon={ExternalLink} onSelect={() => window.open(link, "_blank", "noreferrer")}>
          Preview Agent
        </MenuItem>
      </Menu>
    </>
  );
}

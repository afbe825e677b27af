import { CopyButton } from "@/components/ui/copy";
import { useActiveAgent, useAgentLink } from "./use-agents";

/** The next step when nobody has written yet. */
export function ShareLinkButton() {
  return <CopyButton text={useAgentLink(useActiveAgent())}>Copy your agent's link</CopyButton>;
}

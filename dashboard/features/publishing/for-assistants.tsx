import { Link } from "react-router";
import { useSession } from "@/components/session/session";
import { Section } from "@/components/ui/section";
import { KEYS_PATH } from "@/shared/paths/admin";
import { llmsPath, mcpPath, OWNERS_MCP_PATH } from "@/shared/paths/assistants";
import { Copyable } from "./copyable";

export function ForAssistants({ username }: { username: string }) {
  const { publicUrl } = useSession().profile;
  return (
    <>
      <Section
        title="For your customers' AI assistants"
        hint="They can ask, find a time and hold it. The customer confirms from their mail."
      >
        <Copyable what="the customers' address" text={publicUrl + mcpPath(username)} />
        <p className="text-xs text-ink-muted">
          A customer adds it to their assistant as a connector, or MCP server, with no sign-in. Your{" "}
          <a href={llmsPath(username)} target="_blank" rel="noreferrer" className="underline">
            llms.txt
          </a>{" "}
          names it, with your hours and prices.
        </p>
      </Section>
      <Section
        title="For your own AI assistant"
        hint="It can read and change the whole team's inbox, diary, leads and brain, with your role."
      >
        <Copyable what="your assistant's address" text={publicUrl + OWNERS_MCP_PATH} />
        <p className="text-xs text-ink-muted">
          <Link to={KEYS_PATH} className="underline">
            Make an API key
          </Link>
          , then add this address as an MCP server over HTTP, with the header{" "}
          <code>Authorization: Bearer YOUR_KEY</code>. An assistant that can only sign in with OAuth
          can't connect.
        </p>
      </Section>
    </>
  );
}

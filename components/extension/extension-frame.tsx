import { Bot, Ellipsis, LayoutDashboard, Unplug } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { AgentSwitcher } from "@/components/agents/agent-switcher";
import { useAgentChoice, useAgents } from "@/components/agents/use-agents";
import { forgetUnsent } from "@/components/conversations/unsent";
import { OtherTeamsDot } from "@/components/notifications/other-teams";
import { useUnreadElsewhere } from "@/components/notifications/use-notifications";
import { useSession } from "@/components/session/session";
import { LiveBanner, SessionProvider } from "@/components/session/session-provider";
import { TeamMenuItems } from "@/components/teams/team-menu-items";
import { Button, IconButton } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { Menu, MenuHeading, MenuItem } from "@/components/ui/menu";
import { EmptyState, ErrorState, Spinner } from "@/components/ui/states";
import { ThemeMenuItem, useTheme } from "@/components/ui/theme";
import { Toasts } from "@/components/ui/toasts";
import { signOutContract } from "@/shared/contracts/accounts/sessions";
import { CREATE_AGENT_PATH, forTeam } from "@/shared/paths/admin";
import { FirstAgentOffer } from "./capture-view";
import { ConnectForm } from "./connect-form";
import { clientFor, forgetConnection, identityOf, switchTeam } from "./connection";
import { offerUpgrade } from "./offer-upgrade";
import { type Connection, connectionItem } from "./storage";
import { useDashboard } from "./use-dashboard";
import { useRememberedLists } from "./use-remembered-lists";
import { useStored } from "./use-stored";
import { WhenBroken } from "./when-broken";
import { listenThroughWorker } from "./worker-link";

interface Props {
  /** More buttons for the header. */
  actions?: ReactNode;
  /** Shown once there is a connection and an active agent. */
  children: ReactNode;
}

/** What the popup and the side panel have in common. */
export function ExtensionFrame(props: Props) {
  useTheme();
  const connection = useStored(connectionItem);
  return (
    <>
      {connection === null && <ConnectForm />}
      {connection && <Connected key={identityOf(connection)} connection={connection} {...props} />}
      <Toasts />
    </>
  );
}

function Connected({ connection, actions, children }: Props & { connection: Connection }) {
  const session = useMemo(
    () => ({
      client: clientFor(connection, (limit) => offerUpgrade(connection, limit)),
      profile: connection.profile,
    }),
    [connection],
  );
  return (
    <SessionProvider session={session} listen={listenThroughWorker}>
      <Remembering connection={connection}>
        <header className="flex h-12 shrink-0 items-center gap-1 bg-surface px-2.5">
          <Title />
          <span className="grow" />
          {actions}
          <OptionsMenu connection={connection} />
        </header>
        <LiveBanner />
        <main className="flex min-h-0 grow flex-col bg-surface">
          <WhenBroken>
            <WithAgent>{children}</WithAgent>
          </WhenBroken>
        </main>
      </Remembering>
    </SessionProvider>
  );
}

const Remembering = ({ connection, children }: { connection: Connection; children: ReactNode }) =>
  useRememberedLists(connection) && children;

const Title = () => (useAgentChoice().active ? <AgentSwitcher /> : <Logo />);

function WithAgent({ children }: { children: ReactNode }) {
  const query = useAgents();
  const { agents, active, choose } = useAgentChoice();
  const openDashboard = useDashboard();
  const { teamId } = useSession().profile;
  const fallbackId = active ? undefined : agents[0]?.agentId;

  useLayoutEffect(() => {
    if (fallbackId) choose(fallbackId);
  }, [fallbackId, choose]);

  if (active) return children;
  if (query.isLoadingError)
    return (
      <ErrorState
        title="Failed to fetch client agents"
        error={query.error}
        onRetry={query.refetch}
      />
    );
  if (query.isPending || fallbackId) return <Spinner label="Loading" />;
  return (
    <EmptyState
      icon={Bot}
      title="No agents yet"
      hint="Create one, then come back to teach it from any page."
    >
      <Button variant="primary" onClick={() => openDashboard(forTeam(CREATE_AGENT_PATH, teamId))}>
        Create an agent
      </Button>
      <FirstAgentOffer />
    </EmptyState>
  );
}

function OptionsMenu({ connection }: { connection: Connection }) {
  const { client, profile } = useSession();
  const openDashboard = useDashboard();
  const label = useUnreadElsewhere().length > 0 ? "Options, unread in another team" : "Options";

  async function disconnect() {
    forgetUnsent();
    await forgetConnection(connection);
    // If the server can't be told, the token is gone from here anyway, and expires unused.
    await client.call(signOutContract, {}).catch(() => undefined);
  }

  return (
    <Menu
      trigger={
        <IconButton icon={Ellipsis} label={label} className="relative">
          <OtherTeamsDot className="top-0.5 right-0.5" />
        </IconButton>
      }
    >
      <MenuHeading
        title={profile.email}
        detail={`${profile.teamName} · ${new URL(client.baseUrl).host}`}
      />
      <TeamMenuItems onChoose={(teamId) => switchTeam(connection, teamId)} />
      <MenuItem
        icon={LayoutDashboard}
        onSelect={() => openDashboard(forTeam("/admin", profile.teamId))}
      >
        Open the dashboard
      </MenuItem>
      <ThemeMenuItem />
      <MenuItem icon={Unplug} onSelect={disconnect}>
        Disconnect
      </MenuItem>
    </Menu>
  );
}

import {
  CalendarDays,
  CircleUser,
  Compass,
  CreditCard,
  LayoutDashboard,
  LayoutGrid,
  LifeBuoy,
  type LucideIcon,
  Package,
  Puzzle,
  Server,
  Users,
  UsersRound,
} from "lucide-react";
import { matchPath } from "react-router";
import type { Profile } from "@/shared/contracts/accounts/sessions";
import { mayOpen } from "../screen";

export interface MenuLink {
  label: string;
  path: string;
  /** Screens reached from this one's tabs, for which it stays highlighted. */
  alsoAt?: string[];
}

export interface MenuEntry {
  label: string;
  icon: LucideIcon;
  links: MenuLink[];
  /** Lists its links when open. Any other entry is its one link. */
  isGroup?: boolean;
  /** Shown with no active agent too. */
  isTeamWide?: boolean;
  isForOperator?: boolean;
}

const link = (label: string, path: string, ...alsoAt: string[]): MenuLink => ({
  label,
  path: `/admin/${path}`,
  alsoAt: alsoAt.map((each) => `/admin/${each}`),
});
const single = (label: string, icon: LucideIcon, path: string): MenuEntry => ({
  label,
  icon,
  links: [link(label, path)],
});
const group = (label: string, icon: LucideIcon, ...links: MenuLink[]): MenuEntry => ({
  label,
  icon,
  links,
  isGroup: true,
});
const teamWide = (entry: MenuEntry): MenuEntry => ({ ...entry, isTeamWide: true });

const ENTRIES = [
  teamWide(single("All AI FrontDesks", LayoutGrid, "all-ai-frontdesks")),
  single("How to use", Compass, "get-started"),
  group(
    "Dashboard",
    LayoutDashboard,
    link("Overview", "dashboard/overview"),
    link("Appearance", "dashboard/appearance"),
    link(
      "Brain",
      "dashboard/brain",
      "dashboard/business-details",
      "dashboard/review",
      "dashboard/unanswered",
      "dashboard/checks",
    ),
    link("AI Setup", "dashboard/ai-model", "dashboard/voice"),
    link("Welcome Flow", "dashboard/welcome", "dashboard/prompts"),
    link("Embed AI FrontDesk", "dashboard/embed", "dashboard/custom-domain", "dashboard/marketing"),
  ),
  group(
    "Products",
    Package,
    link("Add New", "commerce/add"),
    link("Manage", "commerce/manage"),
    link("Orders", "commerce/orders"),
    link("Members", "commerce/members"),
    link("Email", "commerce/email"),
    link("Policies", "commerce/policies"),
  ),
  group(
    "Calendar",
    CalendarDays,
    link("Manage", "calendar/manage", "calendar/add", "calendar/diary", "calendar/email"),
    link("Meetings", "calendar/meetings"),
  ),
  group(
    "Payments",
    CreditCard,
    link("Setup", "business/payments"),
    link("All sales", "business/orders"),
    link("Income", "business/income", "dashboard/agent-income"),
  ),
  group(
    "Leads",
    UsersRound,
    link("Customer Leads", "crm/leads", "crm/leads/:leadId"),
    link("Lead Qualification", "crm/lead-qualification"),
    link("Lead Responses", "crm/leads-responses"),
    link("Chat Logs", "crm/chat-logs"),
    link("Channels", "crm/channels"),
    link("Follow-ups", "crm/follow-ups"),
    link("Away Hours", "crm/away-hours"),
  ),
  teamWide(
    group(
      "My Account",
      CircleUser,
      link("Plans & Pricing", "account/plans"),
      link("Usage", "account/usage"),
      link("Notifications", "notifications", "notification-settings"),
      link("Keys & Browsers", "account/keys"),
      link("Webhooks", "account/webhooks"),
      link("Profile & Privacy", "account/privacy"),
    ),
  ),
  teamWide(single("My Teams", Users, "account/team")),
  teamWide(single("Extension", Puzzle, "extension")),
  teamWide(single("Support", LifeBuoy, "support")),
  {
    ...teamWide(
      group(
        "This Server",
        Server,
        link("Go live", "operator/go-live"),
        link("Support Inbox", "operator/support"),
        link("Trials & Credits", "operator/billing"),
      ),
    ),
    isForOperator: true,
  },
];

/** Only the screens that this person can open. */
export const entriesFor = ({ role, isOperator }: Profile, hasAgent: boolean) =>
  ENTRIES.filter((entry) => (hasAgent || entry.isTeamWide) && (isOperator || !entry.isForOperator))
    .map((entry) => ({ ...entry, links: entry.links.filter(({ path }) => mayOpen(path, role)) }))
    .filter(({ links }) => links.length > 0);

/** An agent's first screen. */
export const agentHomePath =
  ENTRIES.find(({ label }) => label === "Dashboard")?.links[0]?.path ?? "/admin";

export const isAt = ({ path, alsoAt = [] }: MenuLink, pathname: string) =>
  [path, ...alsoAt].some((each) => matchPath(each, pathname));

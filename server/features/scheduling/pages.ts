import { eq } from "drizzle-orm";
import { z } from "zod";
import { findAgent } from "@/server/features/agents/find-agent";
import { agentPage } from "@/server/features/agents/public-page";
import type { AgentRow } from "@/server/features/agents/tables";
import type { Db } from "@/server/platform/database/database";
import { NO_SUCH_PAGE, type PageRoute } from "@/server/platform/http/pages";
import { confirmHoldPath, OAUTH_RETURN_PATHS, waitlistPath } from "@/shared/paths/scheduling";
import { findBooking } from "./bookings/find-booking";
import { waitlistEntries } from "./tables";

/** The page is given the agent's public profile, and nothing of any booking. */
const visitorPage = (
  page: string,
  title: string,
  find: (db: Db, id: string) => Promise<AgentRow | undefined>,
): PageRoute => ({
  url: `/${page}/:id`,
  async render({ db }, { id = "" }) {
    const agent = z.uuid().safeParse(id).success && (await find(db, id));
    if (!agent) return NO_SUCH_PAGE;
    return agentPage(agent, `${title} | ${agent.name}`, { page, id });
  },
});

const agentOfBooking = async (db: Db, id: string) => (await findBooking(db, id))?.agent;

export const schedulingPages: PageRoute[] = [
  visitorPage("book", "Book an appointment", findAgent),
  visitorPage("reschedule", "Your booking", agentOfBooking),
  {
    ...visitorPage("confirm", "Confirm your booking", agentOfBooking),
    url: confirmHoldPath(":id"),
  },
  {
    ...visitorPage("waitlist", "Your place in line", async (db, id) => {
      const [entry] = await db.select().from(waitlistEntries).where(eq(waitlistEntries.id, id));
      return entry && findAgent(db, entry.agentId);
    }),
    url: waitlistPath(":id"),
  },
  // The dashboard passes the code on, so a calendar is only ever joined to whoever is signed in.
  ...[...new Set(Object.values(OAUTH_RETURN_PATHS))].map((url): PageRoute => ({
    url,
    render: async () => ({ entry: "admin" }),
  })),
];

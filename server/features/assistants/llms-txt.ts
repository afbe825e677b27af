// A business in a page of Markdown, for a model that has been given only its address.
import { findAgentByIdOrUsername } from "@/server/features/agents/find-agent";
import type { AgentRow } from "@/server/features/agents/tables";
import { excerpt } from "@/server/features/conversations/present";
import { findHolder } from "@/server/features/publishing/domains";
import { type PublicFacts, readPublicFacts } from "@/server/features/publishing/public-facts";
import { returnLink } from "@/server/features/publishing/visitor-link";
import { storableText } from "@/server/platform/calls/storable";
import type { RawRoute } from "@/server/platform/http/raw-route";
import { notFound } from "@/shared/contracts/errors";
import { type Money, toDecimal } from "@/shared/money/money";
import { llmsPath, mcpPath } from "@/shared/paths/assistants";
import { parseDate, toIsoDate, WEEKDAYS } from "@/shared/time/time";

const MOST_LISTED = 100;
const MOST_CHARACTERS = 300;

/** On one line, so that it can start no heading, and with no link or tag of its own. */
const plain = (text: string) => excerpt(text, MOST_CHARACTERS).replace(/[\\[\]<>`*_#]/g, "\\$&");

const nameOfPrice = (price: Money | null) =>
  price?.minor ? `${toDecimal(price)} ${price.currency}` : "free";

function listHours({ hours, areBookingHours, timezone, hoursNote, specialDays }: PublicFacts) {
  const week = WEEKDAYS.map((day) => {
    const windows = hours.find((each) => each.day === day)?.timeSlots ?? [];
    const times = windows.map(({ startTime, endTime }) => `${startTime}-${endTime}`).sort();
    return `- ${day}: ${times.join(", ") || "closed"}`;
  });
  const lines = [
    ...(hours.length > 0 ? week : []),
    ...specialDays.map(
      ({ date, allDay, startTime, endTime }) =>
        `- ${toIsoDate(parseDate(date))}: ${allDay ? "closed" : `${startTime}-${endTime}`}`,
    ),
    ...(hoursNote ? [`- Note: ${plain(hoursNote)}`] : []),
  ];
  return section(`${areBookingHours ? "Booking" : "Opening"} hours (${timezone}):`, lines);
}

const section = (heading: string, lines: string[]) =>
  lines.length > 0 && `${heading}\n\n${lines.join("\n")}`;

function writeLlmsTxt(agent: AgentRow, facts: PublicFacts, home: string) {
  const item = (title: string, path: string, ...notes: (string | false)[]) =>
    `- [${plain(title)}](${new URL(path, home).href}): ${notes.filter(Boolean).join("; ")}`;
  const contacts = Object.entries({
    Address: facts.address,
    Phone: facts.phone,
    "E-mail": facts.email,
  });

  const parts = [
    `# ${plain(agent.name)}`,
    agent.bio && `> ${plain(agent.bio)}`,
    !agent.isActive && "This front desk is paused, and takes no questions or bookings just now.",
    section(
      "Contact:",
      contacts.flatMap(([kind, value]) => (value ? `- ${kind}: ${plain(value)}` : [])),
    ),
    listHours(facts),
    facts.isTaxAdded && "Tax goes on top of the prices below.",
    section("## Ask and book", [
      item("Chat", `/${agent.username}`, "for a person, in a browser"),
      item(
        "MCP server",
        mcpPath(agent.username),
        "Streamable HTTP, with no key",
        "its tools include ask, list_services, find_times and book",
        "the person confirms a booking from their mail, and pays by a link",
      ),
    ]),
    section(
      "## Services",
      facts.services.map(({ title, path, minutes, price, mayCostMore, description }) =>
        item(
          title,
          path,
          `${minutes} minutes`,
          nameOfPrice(price),
          mayCostMore && "more with some staff",
          plain(description),
        ),
      ),
    ),
    section(
      "## Products",
      facts.products.map(({ title, path, price, interval, isSoldOut, description }) =>
        item(
          title,
          path,
          nameOfPrice(price) + (interval ? ` a ${interval}` : ""),
          isSoldOut && "sold out",
          plain(description),
        ),
      ),
    ),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** At an agent's own domain there is that agent, and no other. */
const handle: RawRoute["handle"] = async (platform, { hostname, params: { username } }, reply) => {
  const holder = await findHolder(platform, hostname);
  const agent = username
    ? await findAgentByIdOrUsername(platform.db, storableText(username))
    : holder?.agent;
  if (!agent || (holder && holder.agent.id !== agent.id)) throw notFound("agent");
  const facts = await readPublicFacts(platform, agent, MOST_LISTED);
  return reply
    .type("text/plain; charset=utf-8")
    .header("Cache-Control", "public, max-age=300")
    .send(writeLlmsTxt(agent, facts, await returnLink(platform, hostname, agent.id, "/")));
};

export const llmsRoutes: RawRoute[] = [
  { url: llmsPath(":username"), handle },
  { url: "/llms.txt", handle },
];

// A visitor's tools. Each is a call that only MCP serves, and whose `agentId` comes from the address.
import { z } from "zod";
import { defineContract } from "@/shared/contracts/contract";
import { sendMessageContract } from "@/shared/contracts/conversations/conversations";
import { emailAddress, id, instant, ofAgent, orBlank, timeZone } from "@/shared/contracts/fields";
import { contactSchema } from "@/shared/contracts/leads/leads";
import { bookContract } from "@/shared/contracts/scheduling/bookings";
import { LOCATIONS } from "@/shared/scheduling/words";

const isThisMillennium = (iso: string) => iso.startsWith("2");

const handle = z.string().max(400);
const conversation = orBlank(handle).describe(
  "From an earlier result, to go on with the same conversation. Leave it out to start one.",
);
const timezone = orBlank(timeZone).describe(
  "The person's zone, like Europe/London. The business's own if it is left out.",
);
const service = orBlank(z.string().trim().max(120)).describe(
  "A service's id or name, from list_services. Not needed if there is only one.",
);
const staff = orBlank(z.string().trim().max(120)).describe(
  "Someone's id or name, from list_services. Leave it out for anyone.",
);
const price = z.object({ amount: z.string(), currency: z.string() }).nullable();

const repliesSchema = z.object({
  conversation: z.string().describe("Pass it to later calls. It lasts a day."),
  answer: z.string().describe("Empty while nobody has replied."),
  isWaiting: z.boolean().describe("A person, or a slow reply, is awaited: use read_replies later."),
  choices: z.array(z.string()).describe("Ask the person, and send their choice with ask."),
  links: z
    .array(z.object({ title: z.string(), url: z.string() }))
    .describe("For the person to open."),
  sources: z.array(z.object({ title: z.string(), url: z.string().nullable() })),
  nextSteps: z
    .array(z.string())
    .describe("What to do where the answer speaks of a form or a card."),
});
export type Replies = z.input<typeof repliesSchema>;

export const askContract = defineContract({
  method: "POST",
  path: "ask",
  access: "public",
  summary:
    "Ask the business anything, as in its chat: hours, prices, policies, or for a person. Its team can read the conversation.",
  input: ofAgent.extend({
    question: sendMessageContract.input.shape.content,
    conversation,
    timezone,
  }),
  output: repliesSchema,
});

export const readRepliesContract = defineContract({
  method: "GET",
  path: "read_replies",
  access: "public",
  summary: "Read all that the business has replied since the last question in a conversation.",
  input: ofAgent.extend({ conversation: handle.min(1).describe("From ask.") }),
  output: repliesSchema,
});

export const leaveDetailsContract = defineContract({
  method: "POST",
  path: "leave_details",
  access: "public",
  summary:
    "Give the team the person's name, with an e-mail address or a phone number, so that it can get back to them. It replaces any given earlier in the conversation. Use only with their agreement.",
  input: readRepliesContract.input.extend(contactSchema.shape),
  output: repliesSchema,
});

export const listServicesContract = defineContract({
  method: "GET",
  path: "list_services",
  access: "public",
  summary:
    "List the services and classes that can be booked, and the newest 100 products on sale. A null price is free.",
  input: ofAgent,
  output: z.object({
    timezone: z.string(),
    isTaxAdded: z.boolean().describe("Tax goes on top of these prices."),
    services: z.array(
      z.object({
        id,
        name: z.string(),
        description: z.string(),
        minutes: z.number(),
        isClass: z.boolean(),
        price,
        mayCostMore: z.boolean().describe("With some staff. Each time has its exact price."),
        staff: z.array(z.object({ id, name: z.string() })),
        locations: z.array(z.enum(LOCATIONS)),
        questions: z.array(z.object({ question: z.string(), isRequired: z.boolean() })),
        asksQuestionsFirst: z
          .boolean()
          .describe("Ask to book it with ask, and answer, before book."),
        url: z.string(),
      }),
    ),
    products: z.array(
      z.object({
        name: z.string(),
        description: z.string(),
        price,
        paidEach: z.string().nullable(),
        isSoldOut: z.boolean(),
        url: z.string().describe("Where the person buys it."),
      }),
    ),
  }),
});

const timeSchema = z.object({
  start: z.string(),
  end: z.string(),
  local: z.string().describe("The start in `timezone`, to tell the person."),
  staff: z.string().nullable(),
  price,
});

export const findTimesContract = defineContract({
  method: "GET",
  path: "find_times",
  access: "public",
  summary: "Find a service's free times, soonest first.",
  input: ofAgent.extend({
    service,
    date: orBlank(
      z.iso
        .date("Give a day that exists, written like 2027-03-14.")
        .refine(isThisMillennium, "Give a year from 2000 to 2999."),
    ).describe("The first day, like 2027-03-14. Today if it is left out."),
    days: z.int().min(1).max(31).default(7),
    staff,
    timezone,
  }),
  output: z.object({
    service: z.string(),
    timezone: z.string(),
    times: z.array(timeSchema.extend({ seatsLeft: z.number().optional() })),
    nextDate: z
      .string()
      .nullable()
      .describe("When there were none or too many to list: the next day that has some."),
  }),
});

const { name, phone, notes, location, answers } = bookContract.input.shape;

export const holdContract = defineContract({
  method: "POST",
  path: "book",
  access: "public",
  summary:
    "Hold a free time, and mail the person a link to confirm it and pay any price. They are not booked until they do, and the hold lapses at confirmBy. Use only with their agreement and their own address.",
  input: ofAgent.extend({
    service,
    start: z.iso
      .datetime({ offset: true, error: "Give a start from find_times, like 2027-03-14T09:00:00Z." })
      .refine(isThisMillennium, "Give a year from 2000 to 2999.")
      .describe("From find_times."),
    name,
    email: emailAddress,
    phone,
    notes,
    location,
    answers: answers.describe("To the service's questions, as list_services words them."),
    staff,
    timezone,
    conversation,
  }),
  output: timeSchema.extend({
    status: z.literal("awaiting_confirmation"),
    service: z.string(),
    timezone: z.string(),
    confirmBy: instant,
    nextStep: z.string(),
    booking: z.string().describe("For check_booking. It lasts a day."),
    conversation: z.string().describe("With it, repeating this call holds and mails nothing more."),
  }),
});

export const checkBookingContract = defineContract({
  method: "GET",
  path: "check_booking",
  access: "public",
  summary: "See whether the person has confirmed a time that book held.",
  input: ofAgent.extend({ booking: handle.describe("From book.") }),
  output: z.object({
    status: z.enum([
      "awaiting_confirmation",
      "awaiting_payment",
      "confirmed",
      "lapsed",
      "cancelled",
    ]),
  }),
});

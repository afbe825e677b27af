// What was read of a business from its pages, for its owner to correct and accept.
import { z } from "zod";
import { MAX_NAME_LENGTH } from "@/shared/agents/limits";
import { themeColorsSchema } from "./agents/agents";
import { businessRecordSchema } from "./business";
import { policyIdSchema } from "./catalog/policies";
import { moneySchema } from "./catalog/products";
import { defineContract } from "./contract";
import { emailAddress, id, nothing, ofAgent, orBlank, timeZone, webAddress } from "./fields";
import { weeklyHoursSchema } from "./hours";
import { eventTypeTerms, MOST_STAFF, priceSchema } from "./scheduling/event-types";

export const MOST_OFFERS = 200;
export const MOST_PAGES_REVIEWED = 100;
export const LONGEST_POLICY = 20_000;

const pageSchema = z.object({
  title: z.string(),
  url: z.string().optional(),
  documentId: id.optional(),
});
export type ReviewedPage = z.output<typeof pageSchema>;

/** The words that a value came from, and where they stand. */
const evidenceSchema = z.object({
  quote: z.string(),
  page: pageSchema,
  /** Why the owner should look twice. It starts unticked. */
  doubt: z.string().optional(),
  /** Those words in the picture that they were read from, as a `data:` address. */
  image: z.string().optional(),
});
export type Evidence = z.output<typeof evidenceSchema>;

const foundText = evidenceSchema.extend({ value: z.string() }).optional();
const offerKind = z.enum(["service", "product"]);
export type OfferKind = z.output<typeof offerKind>;

const foundOfferSchema = evidenceSchema.extend({
  /** Its name on its page, by which it is known again when that page changes. */
  key: z.string(),
  kind: offerKind,
  title: z.string(),
  /** "19.99" */
  price: z.string(),
  currency: z.string(),
  minutes: z.number().optional(),
});
export type FoundOffer = z.output<typeof foundOfferSchema>;

const findingsSchema = z.object({
  name: foundText,
  /** Its `value` is the picture, as a `data:` address. */
  logo: foundText,
  color: foundText,
  phone: foundText,
  email: foundText,
  address: foundText,
  hours: evidenceSchema.extend({ value: weeklyHoursSchema, note: z.string() }).optional(),
  offers: z.array(foundOfferSchema),
  staff: z.array(
    evidenceSchema.extend({
      name: z.string(),
      isOwner: z.boolean(),
      /** The services that the pages name beside them. */
      offerKeys: z.array(z.string()).optional(),
    }),
  ),
  policies: z.array(evidenceSchema.extend({ policyId: policyIdSchema, content: z.string() })),
});
export type Findings = z.output<typeof findingsSchema>;

/** A scan or a photo. None of it is in the brain yet. */
const pictureSchema = z.object({
  title: z.string(),
  /** Each page, as a `data:` address. */
  images: z.array(z.string()),
  /** What was read, less the lines that became values. */
  otherText: z.string(),
});
export type ReviewedPicture = z.output<typeof pictureSchema>;

const reviewSchema = findingsSchema.extend({
  reviewId: id,
  pages: z.array(pageSchema),
  /** What could not be read, and why. */
  notices: z.array(z.string()),
  picture: pictureSchema.optional(),
  /** Only what the agent lacks. `offerId` says which, when accepting. */
  offers: z.array(foundOfferSchema.extend({ offerId: z.int() })),
  alreadyOffered: z.array(z.string()),
  /** What accepting would replace, under the name of a detail or a policy. */
  current: z.record(z.string(), z.string()),
  hasDiary: z.boolean(),
  hasWayToPay: z.boolean(),
  /** For an offer that the owner adds. */
  currency: z.string(),
});
export type Review = z.output<typeof reviewSchema>;

const priceChangeSchema = evidenceSchema.extend({
  changeId: id,
  title: z.string(),
  charged: moneySchema,
  found: moneySchema,
});
export type PriceChange = z.output<typeof priceChangeSchema>;

declare module "./live" {
  interface LiveEvents {
    /** There is something new to review, or it has been dealt with. */
    reviewUpdated: { agentId: string };
    /** To whoever has asked for a site to be read. Once it `isSaving`, it can't be stopped. */
    siteBeingRead: { webUrl: string; pages: number; isSaving: boolean };
  }
}

export const reviewSiteContract = defineContract({
  method: "POST",
  path: "review/readSite",
  access: "admin",
  summary:
    "Read a site's main pages into the brain, and make a review of them. Without `agentId` it makes an agent, named as the site is unless `name` is given",
  input: z.object({
    agentId: orBlank(id),
    webUrl: webAddress,
    name: orBlank(z.string().trim().max(MAX_NAME_LENGTH)),
    timezone: timeZone.optional(),
  }),
  output: ofAgent,
});

export const reviewDocumentsContract = defineContract({
  method: "POST",
  path: "review/readDocuments",
  access: "admin",
  summary:
    "Make a review of one document, of those that were saved from the site at `savedFrom`, or of the whole brain",
  input: ofAgent.extend({ documentId: orBlank(id), savedFrom: orBlank(webAddress) }),
  output: nothing,
});

export const reviewPictureContract = defineContract({
  method: "POST",
  path: "review/readPicture",
  access: "admin",
  files: { file: "knowledge" },
  summary:
    "Make a review of a photo, or of a PDF's scanned pages, by OCR. Nothing enters the brain",
  input: ofAgent.extend({ file: z.file("Choose a file.") }),
  output: nothing,
});

export const getReviewContract = defineContract({
  method: "GET",
  path: "review/get",
  access: "admin",
  summary: "The review that is waiting, and the prices that differ from their pages",
  input: ofAgent,
  output: z.object({ review: reviewSchema.nullable(), changes: z.array(priceChangeSchema) }),
});

const named = (what: string, length: number) =>
  z.string().trim().min(1, `Give ${what}, or untick it.`).max(length);
const amount = z.string().trim().max(40);
const { phone, address, hoursNote } = businessRecordSchema.shape;

export const acceptReviewContract = defineContract({
  method: "POST",
  path: "review/accept",
  access: "admin",
  takesDocument: true,
  summary:
    "Save what is given and close the review, all or nothing. With nothing given, it is discarded. Repeating it changes nothing",
  input: ofAgent.extend({
    /** Without it, only `changes` count. */
    reviewId: id.optional(),
    name: named("a name", MAX_NAME_LENGTH).optional(),
    takesLogo: z.boolean().default(false),
    color: themeColorsSchema.shape.primary,
    phone: phone.unwrap().optional(),
    email: emailAddress.optional(),
    address: address.unwrap().optional(),
    hours: weeklyHoursSchema.optional(),
    hoursNote: hoursNote.unwrap().optional(),
    /** For a diary that this opens, and an agent that has none. */
    timezone: timeZone.optional(),
    offers: z
      .array(
        z.object({
          offerId: z.int().optional(),
          kind: offerKind,
          title: named("a name", 120),
          price: amount,
          currency: priceSchema.shape.currency,
          minutes: eventTypeTerms.shape.meetingDuration.optional(),
          /** Who offers a service, by their places in `staff`. Without it, all of them do. */
          offeredBy: z.array(z.int().min(0)).max(MOST_STAFF).optional(),
        }),
      )
      .max(MOST_OFFERS)
      .default([]),
    staff: z
      .array(z.object({ name: named("a name", 80), isOwner: z.boolean().default(false) }))
      .max(MOST_STAFF)
      .default([]),
    policies: z
      .array(z.object({ policyId: policyIdSchema, content: named("its words", LONGEST_POLICY) }))
      .max(policyIdSchema.options.length)
      .default([]),
    /** For a review of a picture: its other text as corrected, which becomes a document. */
    pictureText: named("the text", 200_000).optional(),
    /** Turns paying later on for the team, with these instructions. For its owner, in the dashboard. */
    payLater: named("a way to pay", 2000).optional(),
    /** One without a `price` is declined. */
    changes: z
      .array(z.object({ changeId: id, price: amount.optional() }))
      .max(1000)
      .default([]),
  }),
  output: nothing,
});
export type Acceptance = z.output<typeof acceptReviewContract.input>;

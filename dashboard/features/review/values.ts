// The review as a form holds it, and as it is sent back.
import type { z } from "zod";
import type { FormOf } from "@/components/forms/use-form";
import type {
  acceptReviewContract,
  Evidence,
  FoundOffer,
  PriceChange,
  Review,
} from "@/shared/contracts/review";
import { toDecimal } from "@/shared/money/money";
import { WEEKDAYS } from "@/shared/time/time";

export const DETAILS = ["name", "color", "phone", "email", "address"] as const;
const USUAL_MINUTES = 60;
const USUAL_HOURS = WEEKDAYS.map((day, index) => ({
  day,
  available: index < 5,
  timeSlots: [{ startTime: "09:00", endTime: "17:00" }],
}));

export interface OfferValues extends Pick<FoundOffer, "kind" | "title" | "price" | "currency"> {
  /** One that the owner added has neither. */
  offerId?: number;
  evidence?: Evidence;
  minutes: number;
  hasLength: boolean;
  /** The places, among the people found, of those who don't offer it. */
  notBy: number[];
  isTicked: boolean;
}

export const blankOffer = (currency: string): OfferValues => ({
  kind: "service",
  title: "",
  price: "",
  currency,
  minutes: USUAL_MINUTES,
  hasLength: true,
  notBy: [],
  isTicked: true,
});

/** A service that the pages name beside some people is theirs. Any other is everyone's. */
function notOffering({ key }: FoundOffer, staff: Review["staff"]) {
  const others = staff.flatMap(({ offerKeys }, at) => (offerKeys?.includes(key) ? [] : at));
  const isNamed = staff.some(({ offerKeys, doubt }) => !doubt && offerKeys?.includes(key));
  return isNamed ? others : [];
}

export function startingValues(review: Review | null, changes: PriceChange[], isOwner: boolean) {
  const { offers = [], staff = [], policies = [], current = {}, logo, hours } = review ?? {};
  /** What the owner has set already is kept, unless they tick its replacement. */
  const isSafe = ({ doubt }: Evidence, field = "", value = "") =>
    !doubt && (!current[field] || current[field] === value);
  return {
    details: DETAILS.flatMap((field) => {
      const found = review?.[field];
      return found ? { ...found, field, isTicked: isSafe(found, field, found.value) } : [];
    }),
    takesLogo: !!logo && isSafe(logo, "logo"),
    takesHours: !!hours && isSafe(hours, "hours"),
    hours: hours?.value ?? USUAL_HOURS,
    hoursNote: hours?.note ?? "",
    offers: offers.map((offer): OfferValues => ({
      ...offer,
      evidence: offer,
      minutes: offer.minutes ?? USUAL_MINUTES,
      hasLength: !!offer.minutes,
      notBy: notOffering(offer, staff),
      isTicked: isSafe(offer),
    })),
    staff: staff.map((person) => ({ ...person, isTicked: isSafe(person) })),
    policies: policies.map((policy) => ({
      ...policy,
      isTicked: isSafe(policy, policy.policyId, policy.content),
    })),
    takesPayLater: isOwner && !!review && !review.hasWayToPay && !current.payLater,
    payLater: "Pay in person when you come.",
    takesPictureText: false,
    pictureText: review?.picture?.otherText ?? "",
    changes: changes.map((change) => ({
      ...change,
      price: toDecimal(change.found),
      isTicked: isSafe(change),
    })),
  };
}
export type Values = ReturnType<typeof startingValues>;
export type ReviewForm = FormOf<Values>;

export const ticked = <Row extends { isTicked: boolean }>(rows: Row[]) =>
  rows.filter(({ isTicked }) => isTicked);

export const takesNothing = (values: Values) =>
  [values.offers, values.details, values.staff, values.policies, values.changes].every((rows) =>
    rows.every(({ isTicked }) => !isTicked),
  ) && !(values.takesLogo || values.takesHours || values.takesPictureText);

/** Only ticked rows are sent, so the server counts a row's place among those. */
export function sentName(list: string, rows: { isTicked: boolean }[], index: number) {
  return rows[index]?.isTicked
    ? `${list}.${ticked(rows.slice(0, index)).length}`
    : `unsent.${list}${index}`;
}

/** The people who are ticked, each with their place among all that were found. */
export const peopleOf = ({ staff }: Values) =>
  ticked(staff.map((person, place) => ({ ...person, place })));

/** If all of its own people are left out, the rest take a service over. */
export function offering({ notBy }: OfferValues, values: Values) {
  const people = peopleOf(values);
  const own = people.filter(({ place }) => !notBy.includes(place));
  return (own.length > 0 ? own : people).map(({ place }) => place);
}

export function toAcceptance(
  values: Values,
): Omit<z.input<typeof acceptReviewContract.input>, "agentId"> {
  const { takesLogo, takesHours, hours, hoursNote, takesPayLater, payLater } = values;
  const offers = ticked(values.offers);
  return {
    ...Object.fromEntries(ticked(values.details).map(({ field, value }) => [field, value])),
    ...(takesHours && { hours, hoursNote: hoursNote || undefined }),
    takesLogo,
    offers: offers.map((offer) => {
      const { offerId, kind, title, price, currency, minutes } = offer;
      const offeredBy = offering(offer, values).map(
        (place) => ticked(values.staff.slice(0, place)).length,
      );
      return {
        offerId,
        kind,
        title,
        price,
        currency,
        ...(kind === "service" && { minutes, offeredBy }),
      };
    }),
    staff: ticked(values.staff).map(({ name, isOwner }) => ({ name, isOwner })),
    policies: ticked(values.policies).map(({ policyId, content }) => ({ policyId, content })),
    payLater: takesPayLater && offers.length > 0 ? payLater : undefined,
    pictureText: values.takesPictureText ? values.pictureText : undefined,
    changes: values.changes.map(({ changeId, price, isTicked }) => ({
      changeId,
      price: isTicked ? price : undefined,
    })),
  };
}

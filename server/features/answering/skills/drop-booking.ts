import { z } from "zod";
import { hasBookedOffer } from "../diary/has-booked";
import { showOwnPlaces } from "../diary/own-places";
import { joinReplies } from "../say/join-replies";
import { defineSkill } from "../skill";
import showBookings from "./show-bookings";

export default defineSkill({
  name: "drop_booking",
  description:
    "Forget the booking that was being chosen, when the visitor no longer wants it. It cancels nothing that is booked.",
  input: z.object({}),

  take: ({ intent }) => (intent === "never_mind" ? {} : null),

  async run(turn) {
    const content = turn.t("No problem. Just ask if you'd like to book another time.");
    const dropped = { content, outcome: "handled" as const };
    // Someone who has just booked or joined a list must not think that this undid it. But one who
    // was choosing another must not be led to cancel what they had.
    const isOfAnother = !!turn.state.booking && !(await hasBookedOffer(turn));
    const own = [
      await showBookings.run(turn, { wants: isOfAnother ? "see" : "cancel" }),
      await showOwnPlaces(turn, "leave"),
    ];
    const standing = own.flatMap((reply) => (reply?.hasFoundPlace ? reply : []));
    const next = { booking: undefined };
    if (standing.length === 0) return { ...dropped, next };
    const isOnlyShown = isOfAnother && !own[1]?.hasFoundPlace;
    const replies = isOnlyShown ? [dropped, ...standing] : standing;
    return { ...joinReplies(replies), hasFoundPlace: true, next };
  },
});

import { useState } from "react";
import { useActiveAgent } from "@/components/agents/use-agents";
import { Form } from "@/components/forms/form";
import { useForm } from "@/components/forms/use-form";
import { useAction } from "@/components/session/queries";
import { useSession } from "@/components/session/session";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Callout, Failure } from "@/components/ui/states";
import { Page } from "@/dashboard/shell/page";
import { useLocalZone } from "@/dashboard/use-location";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import {
  acceptReviewContract,
  getReviewContract,
  type PriceChange,
  type Review,
} from "@/shared/contracts/review";
import { counted } from "@/shared/plans/allowances";
import { Details, Hours, Policies } from "./detail-sections";
import { Offers, PriceChanges, WayToPay } from "./offer-sections";
import { PictureText } from "./picture-sections";
import { Staff } from "./staff-section";
import { startingValues, takesNothing, ticked, toAcceptance, type Values } from "./values";

interface Props {
  review: Review | null;
  changes: PriceChange[];
  onAccepted: (summary: string) => void;
}

/** "8 services, 2 products" */
function summarise({ offers, changes }: Values) {
  const count = (kind: string) => ticked(offers).filter((offer) => offer.kind === kind).length;
  const counts = {
    service: count("service"),
    product: count("product"),
    "new price": ticked(changes).length,
  };
  return Object.entries(counts)
    .flatMap(([what, number]) => (number > 0 ? counted(number, what) : []))
    .join(", ");
}

export function ReviewForm({ review, changes, onAccepted }: Props) {
  const agent = useActiveAgent();
  const localZone = useLocalZone();
  const timezone = agent.timezone === "UTC" ? localZone : agent.timezone;
  const key = { agentId: agent.agentId, reviewId: review?.reviewId };
  const [isDiscarding, setIsDiscarding] = useState(false);
  const form = useForm({
    stored: startingValues(review, changes, useSession().profile.role === "owner"),
    async save({ call, values }) {
      if (review?.picture && takesNothing(values))
        throw new Error("Tick what you have checked, or choose Discard.");
      await call(acceptReviewContract, { ...key, ...toAcceptance(values), timezone });
      onAccepted(summarise(values));
    },
    refreshes: [getReviewContract, listAgentsContract],
  });
  const discard = useAction(acceptReviewContract, { refreshes: [getReviewContract] });
  const declined = form.values.changes.map(({ changeId }) => ({ changeId }));

  return (
    <Page
      title={review ? "Check what we found" : "Check these prices"}
      hint={
        review
          ? `Read from ${counted(review.pages.length, "page")}. Correct what is wrong, and untick what you don't want. None of it is sold or booked until you accept.`
          : "Nothing changes until you accept."
      }
    >
      <Form form={form} className="flex flex-col gap-8">
        {review?.picture && (
          <Callout tone="warning">
            This was read from a picture, where a 3 can pass for an 8. Check each amount, then tick
            it. Visitors are told none of it until you do.
          </Callout>
        )}
        {review && review.notices.length > 0 && (
          <Callout tone="warning">
            {review.notices.map((notice) => (
              <p key={notice}>{notice}</p>
            ))}
          </Callout>
        )}
        <PriceChanges form={form} />
        {review && (
          <>
            <Offers form={form} review={review} />
            <Details form={form} review={review} />
            <Staff form={form} />
            <Hours form={form} review={review} zone={timezone} />
            <Policies form={form} review={review} />
            {!review.hasWayToPay && form.values.offers.length > 0 && (
              <WayToPay form={form} replaced={review.current.payLater} />
            )}
            {review.picture && (
              <PictureText
                form={form}
                picture={review.picture}
                replaced={review.current.pictureText}
              />
            )}
          </>
        )}
        <div className="sticky bottom-0 flex flex-col gap-2 border-t bg-surface py-3">
          <Failure title="Nothing was saved" error={form.error} />
          <div className="flex items-center gap-2">
            <p className="min-w-0 grow text-[0.8125rem] text-ink-muted">{summarise(form.values)}</p>
            <Button onClick={() => setIsDiscarding(true)}>Discard</Button>
            <Button type="submit" variant="primary" isBusy={form.isSaving}>
              Accept
            </Button>
          </div>
        </div>
      </Form>
      {isDiscarding && (
        <Dialog
          title="Discard this review?"
          description={`Nothing on this screen is saved, and your prices stay as they are.${review?.picture ? "" : " The pages stay in the brain."}`}
          onClose={() => setIsDiscarding(false)}
        >
          <Failure error={discard.error} />
          <DialogActions>
            <Button onClick={() => setIsDiscarding(false)}>Cancel</Button>
            <Button
              variant="danger"
              isBusy={discard.isPending}
              onClick={() => discard.mutate({ ...key, changes: declined })}
            >
              Discard
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </Page>
  );
}

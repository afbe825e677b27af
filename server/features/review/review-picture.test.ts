import { expect, test } from "vitest";
import { testChatContract } from "@/shared/contracts/answering";
import { listDocumentsContract } from "@/shared/contracts/brain";
import {
  acceptReviewContract,
  getReviewContract,
  reviewPictureContract,
} from "@/shared/contracts/review";
import { calendarSettingsContract } from "@/shared/contracts/scheduling/diary";
import { createEventTypeContract } from "@/shared/contracts/scheduling/event-types";
import { uploadDocumentContract } from "@/shared/contracts/sources/files";
import { drawList, scannedPdf } from "@/tests/fixtures/files/pictures";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ MODEL_SOURCE: "none" });

test(
  "nothing of a scan is told or sold until it is checked, and then only as corrected",
  { timeout: 120_000 },
  async () => {
    const { teamId, agentId } = await server.business();
    const owner = await server.member({ teamId, role: "owner", via: "session" });
    const key = { agentId };
    await owner.call(createEventTypeContract, {
      agentId,
      title: "Blow dry",
      price: { minor: 1500, currency: "GBP" },
    });
    const file = new File([await scannedPdf(await drawList())], "prices.pdf");
    await expect(owner.call(uploadDocumentContract, { agentId, file })).rejects.toMatchObject({
      code: "file_is_picture",
    });
    await owner.call(reviewPictureContract, { agentId, file });

    const { review, changes } = await owner.call(getReviewContract, key);
    const unsure = {
      doubt: expect.stringContaining("picture"),
      image: expect.stringMatching(/^data:image/),
    };
    expect(review.offers).toMatchObject([
      { title: "Dry cut", price: "28.00", minutes: 30, ...unsure },
      { title: "Restyle", price: "47.50", minutes: 60, ...unsure },
      { title: "Full head colour", price: "86.00", minutes: 90, ...unsure },
    ]);
    expect(changes).toMatchObject([{ title: "Blow dry", found: { minor: 1900 }, ...unsure }]);
    expect(review.phone).toMatchObject({ value: "0117 496 0123", ...unsure });
    expect(review.picture.otherText).toBe("## Fern Salon\n\nParking is free behind the library.");
    expect(await owner.all(listDocumentsContract, key)).toEqual([]);

    const acceptance = {
      agentId,
      reviewId: review.reviewId,
      offers: [{ ...review.offers[1], price: "41.50" }],
      pictureText: "Parking is free behind the station.",
      payLater: "Pay when you come.",
    };
    await owner.call(acceptReviewContract, acceptance);
    await owner.call(acceptReviewContract, acceptance);
    await server.settled();
    const { eventTypes } = await owner.call(calendarSettingsContract, key);
    expect(eventTypes.map(({ price }) => price.minor)).toEqual([1500, 4150]);
    expect(await owner.all(listDocumentsContract, key)).toHaveLength(1);
    const ask = async (question: string) =>
      (await owner.call(testChatContract, { agentId, question })).content;
    expect(await ask("where can i park")).toContain("station");
    expect(await ask("how much is a restyle")).toContain("£41.50");
    expect(await ask("how much is full head colour")).not.toContain("86");
  },
);

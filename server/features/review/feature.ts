import { route, whenCallerLeaves } from "@/server/platform/calls/route";
import { defineFeature } from "@/server/platform/feature";
import * as contracts from "@/shared/contracts/review";
import { acceptReview } from "./accept-review";
import { watchPrices } from "./price-changes";
import { readReview } from "./read-review";
import { reviewPicture } from "./review-picture";
import { reviewSite } from "./review-site";
import { reviewDocuments } from "./start-review";

const routes = [
  route(contracts.reviewSiteContract, (call) =>
    reviewSite(call, call.actor, call.input, whenCallerLeaves(call)),
  ),
  route(contracts.reviewDocumentsContract, (call) => reviewDocuments(call, call.actor, call.input)),
  route(contracts.reviewPictureContract, (call) => reviewPicture(call, call.actor, call.input)),
  route(contracts.getReviewContract, (call) => readReview(call, call.actor, call.input.agentId)),
  route(contracts.acceptReviewContract, (call) => acceptReview(call, call.actor, call.input)),
];

export default defineFeature({ name: "review", routes, listeners: [watchPrices] });

import { route } from "@/server/platform/http/route";
import { extractWebsiteContract } from "@/shared/contracts/capture";
import { extractPage } from "./extract-page";

export const sourceRoutes = [
  route(extractWebsiteContract, (call) => extractPage(call, call.input)),
];

import { route } from "@/server/platform/http/route";
import { extractWebsiteContract } from "@/shared/contracts/capture";
import { uploadDocumentContract } from "@/shared/contracts/files";
import { extractPage } from "./extract-page";
import { uploadDocument } from "./files/upload-document";

export const sourceRoutes = [
  route(extractWebsiteContract, (call) => extractPage(call, call.input)),
  route(uploadDocumentContract, (call) => uploadDocument(call, call.actor, call.input)),
];

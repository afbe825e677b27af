import { z } from "zod";
import { defineContract } from "./contract";

export const healthContract = defineContract({
  method: "GET",
  path: "health",
  access: "public",
  summary: "Answers while the server and its database are ready",
  input: z.object({}),
  output: z.object({
    product: z.literal("ai-frontdesk"),
    version: z.string(),
    publicUrl: z.string(),
    installationId: z.string(),
  }),
});

import { z } from "zod";
import { httpUrl } from "../config/settings";

export const bucketSettings = z
  .object({
    S3_BUCKET: z.string().optional(),
    S3_ENDPOINT: httpUrl.optional(),
    S3_REGION: z.string().default("us-east-1"),
    S3_ACCESS_KEY_ID: z.string().optional(),
    S3_SECRET_ACCESS_KEY: z.string().optional(),
  })
  .refine((all) => !all.S3_ACCESS_KEY_ID === !all.S3_SECRET_ACCESS_KEY, {
    path: ["S3_SECRET_ACCESS_KEY"],
    error: "must be set together with S3_ACCESS_KEY_ID",
  });
export type BucketSettings = z.output<typeof bucketSettings>;

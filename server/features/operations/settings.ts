import { z } from "zod";

export const operationSettings = z.object({
  BACKUPS_KEPT: z.coerce.number("must be a number").int().min(0).default(7),
});

// A backup is a .tar.gz of `manifest.json`, `tables/<name>.jsonl` and `files/<key>`.
// Each line of a table is one row: an array of PostgreSQL's own text for each value.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { packagePaths } from "@/server/platform/paths";

export const FORMAT = 1;
export const MANIFEST = "manifest.json";
export const tablePath = (name: string) => `tables/${name}.jsonl`;
export const filePath = (key: string) => `files/${key}`;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  takenAt: z.iso.datetime(),
  /** The migrations that its tables had been through. */
  migrations: z.array(z.string()),
  installationId: z.string(),
  /** Left out when the operator keeps it in `SECRET_KEY`. */
  secretKey: z.string().optional(),
  tables: z.array(
    z.object({ name: z.string().regex(/^\w+$/), columns: z.array(z.string()), rows: z.int() }),
  ),
  files: z.array(z.string()),
  jobs: z.array(
    z.object({ lane: z.string(), name: z.string(), payload: z.unknown(), startAt: z.string() }),
  ),
});
export type Manifest = z.output<typeof manifestSchema>;

const journalSchema = z.looseObject({ entries: z.array(z.looseObject({ tag: z.string() })) });

export const JOURNAL = "meta/_journal.json";

export const readJournal = async () =>
  journalSchema.parse(JSON.parse(await readFile(join(packagePaths.migrations, JOURNAL), "utf8")));

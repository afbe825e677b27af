import { PGlite } from "@electric-sql/pglite";
import { btree_gist } from "@electric-sql/pglite/contrib/btree_gist";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { vector } from "@electric-sql/pglite-pgvector";
import { flushing, FLUSHING_PARAMS } from "./flushing";

/** PGlite fills all of it at the start, however small the data. The default is twice this. */
const PAGE_CACHE = "shared_buffers=64MB";

/** Opens the cluster in a folder, or makes one there. */
export const startPglite = (folder: string) =>
  PGlite.create(folder, {
    extensions: { vector, btree_gist, pg_trgm, flushing },
    startParams: [...FLUSHING_PARAMS, "-c", PAGE_CACHE],
  });

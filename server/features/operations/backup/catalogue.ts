// The database describes its own tables, so a new one is backed up without being listed anywhere.
import { sql } from "drizzle-orm";
import { type Db, rowsOf } from "@/server/platform/database/database";

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: { name: string; type: string; sequence: string | null }[];
}

export const listTables = (db: Db) =>
  rowsOf<Table>(
    db,
    sql`select relname as name, json_agg(json_build_object(
        'name', attname,
        'type', format_type(atttypid, atttypmod),
        'sequence', pg_get_serial_sequence(pg_class.oid::regclass::text, attname)
      ) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = 'public'::regnamespace and relkind = 'r'
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );

export const listForeignKeys = (db: Db) =>
  rowsOf<{ table: string; name: string; definition: string }>(
    db,
    sql`select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and connamespace = 'public'::regnamespace`,
  );

import { z } from "zod";
import type { Endpoint, Method } from "./endpoint";

/**
 * Who may make a call. `visitor` also admits a team's own members and keys, acting for a visitor.
 * `member`, `admin` and `owner` name the least role.
 */
export type Access = "public" | "visitor" | "member" | "admin" | "owner" | "operator";

/** Decides how large an uploaded file may be. `media` is a recording or a digital product. */
export type FileKind = "knowledge" | "image" | "media" | "attachment";

interface Description<M extends Method, P extends string, A extends Access, I extends z.ZodObject> {
  method: M;
  /** Served at `/api/<path>`. */
  path: P;
  /** The specification's other spellings of the same call. */
  alsoAt?: string[];
  access: A;
  /** Closed to API keys and the extension, whatever their role. */
  needsDashboardSession?: boolean;
  /** A visitor may also make it on their socket. It must be harmless to repeat. */
  isLive?: boolean;
  /** The body may hold a whole document or page. */
  takesDocument?: boolean;
  /**
   * Makes the call multipart, and names its `z.file()` fields. With an API key the other fields
   * arrive as text, so they should accept that too.
   */
  files?: Record<string, FileKind>;
  summary: string;
  input: I;
  /** Values for the fields whose schema alone does not suggest a valid one. */
  example?: Partial<z.input<I>>;
}

export interface Contract<
  M extends Method = Method,
  P extends string = string,
  A extends Access = Access,
  I extends z.ZodObject = z.ZodObject,
  O extends z.ZodType = z.ZodType,
>
  extends Description<M, P, A, I>, Pick<Endpoint<z.input<I>, z.output<O>>, "types"> {
  output: O;
  isList: boolean;
}

export function defineContract<
  M extends Method,
  P extends string,
  A extends Access,
  I extends z.ZodObject,
  O extends z.ZodType,
>(description: Description<M, P, A, I> & { output: O }) {
  const contract: Contract<M, P, A, I, O> = { ...description, isList: false };
  return { ...contract, isList: false as const };
}

const pageFields = {
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  cursor: z.string().max(200).optional(),
};

/** A paged GET: it takes `limit` and `cursor`, and replies with rows and a `nextCursor`. */
export function defineListContract<
  P extends string,
  A extends Access,
  Fields extends z.ZodRawShape,
  Row extends z.ZodType,
>({
  row,
  input,
  ...description
}: Omit<Description<"GET", P, A, z.ZodObject<Fields>>, "method" | "example"> & { row: Row }) {
  const contract = defineContract({
    ...description,
    method: "GET",
    input: input.extend(pageFields),
    output: z.array(row),
  });
  return { ...contract, isList: true as const };
}

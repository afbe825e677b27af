import type { MakeThings } from "../thing";

/** The test's own server, so that a call which gets as far as fetching reaches nobody else. */
export default (async ({ server: { url } }) => ({
  webUrl: url,
  sheetUrl: url,
  imageUrl: url,
})) satisfies MakeThings;

import { InvalidField } from "@/shared/contracts/errors";
import { parseTypedAddress } from "@/shared/text/typed-address";

export const READING_SITE = "Reading your site's main pages. This can take up to a minute.";

/** For a form whose field is named `address`. */
export function siteAddress(typed: string) {
  const url = parseTypedAddress(typed)?.href;
  if (!url) throw new InvalidField("That doesn't look like a web address.", "address");
  return url;
}

import { InvalidField } from "@/shared/contracts/errors";
import { parseTypedAddress } from "@/shared/text/typed-address";

/** For a form whose field is named `address`. */
export function siteAddress(typed: string) {
  const url = parseTypedAddress(typed)?.href;
  if (!url) throw new InvalidField("That doesn't look like a web address.", "address");
  return url;
}

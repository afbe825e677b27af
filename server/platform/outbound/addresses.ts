import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** False for loopback, private, link-local and every other special range, and for a non-address. */
export function isPublicAddress(address: string) {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

/** Whether `ALLOWED_PRIVATE_HOSTS` names this host, alone or with this port. */
export function isListed(url: URL, allowedHosts: readonly string[]) {
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  return allowedHosts.includes(url.hostname) || allowedHosts.includes(`${url.hostname}:${port}`);
}

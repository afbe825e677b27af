import { ADDRCONFIG, lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { AppError } from "@/shared/contracts/errors";
import { isListed, isPublicAddress } from "./addresses";

const refused = (message: string) => new AppError(400, "address_refused", message);

const privateAddress = (host: string) =>
  refused(
    `${host} is a private address. The server's operator can allow it in ALLOWED_PRIVATE_HOSTS.`,
  );

/** Refuses what the address alone gives away. A literal IP never reaches `lookUpPublic`. */
export function checkAddress(url: URL, allowedHosts: readonly string[]) {
  if (!/^https?:$/.test(url.protocol)) throw refused("Only http and https addresses can be used.");
  if (url.username || url.password)
    throw refused("Leave the name and password out of the address.");
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(host) && !isPublicAddress(host) && !isListed(url, allowedHosts)) {
    throw privateAddress(url.hostname);
  }
}

/** The socket connects to the very addresses checked here, so a name cannot change in between. */
export const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, found, family);
    const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
    done(addresses.every(isPublicAddress) ? null : privateAddress(hostname), found, family);
  });
};

/** Only one address is tried, and more mail servers listen on IPv4 than have an IPv6 that works. */
const LIKELIEST = { order: "ipv4first", hints: ADDRCONFIG } as const;

/**
 * For a protocol other than HTTP. Connect to the `address` that it gives, never to the name. Only a
 * host that the operator has listed may be private.
 */
export function resolveHost(host: string, port: number, allowedHosts: readonly string[]) {
  const isAllowed = isListed(new URL(`tcp://${host}:${port}`), allowedHosts);
  const find: LookupFunction = isAllowed ? lookup : lookUpPublic;
  return new Promise<{ address: string; isAllowed: boolean }>((resolve, reject) =>
    find(host.replace(/^\[|\]$/g, ""), LIKELIEST, (error, address) =>
      error ? reject(error) : resolve({ address: address as string, isAllowed }),
    ),
  );
}

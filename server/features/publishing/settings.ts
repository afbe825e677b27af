import { z } from "zod";
import { commaList, wholeNumber } from "@/server/platform/config/settings";

const isResolver = (address: string) =>
  z.ipv6().safeParse(address).success ||
  z.ipv4().safeParse(address.replace(/:[1-9]\d{0,4}$/, "")).success;

export const publishingSettings = z.object({
  DNS_SERVERS: commaList(z.string().refine(isResolver, "must list IP addresses")),
  LIMIT_DOMAIN_CHECKS_PER_MINUTE: wholeNumber(10),
});

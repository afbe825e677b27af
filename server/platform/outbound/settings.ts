import { z } from "zod";
import { commaList } from "../config/settings";

export const hostAndPort = z
  .string()
  .toLowerCase()
  .regex(
    /^(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?$/,
    "must list hosts, such as wiki.internal, 10.0.0.5:8080 or [::1]",
  );

export const outboundSettings = z.object({ ALLOWED_PRIVATE_HOSTS: commaList(hostAndPort) });

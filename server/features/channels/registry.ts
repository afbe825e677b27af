import { InvalidField } from "@/shared/contracts/errors";
import type { Channel } from "./channel";

export const channels = Object.values(
  import.meta.glob<Channel>(["./adapters/*.ts", "!**/*.test.ts"], {
    eager: true,
    import: "default",
  }),
);

export function channelOf({ kind }: { kind: string }) {
  const channel = channels.find((each) => each.kind === kind);
  if (channel) return channel;
  throw new InvalidField(`Choose one of ${channels.map((each) => each.kind).join(", ")}.`, "kind");
}

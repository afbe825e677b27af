import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, onTestFinished } from "vitest";

/** The official client, which checks each result against its tool's schema. */
export async function connectAssistant(
  url: string,
  { key, mode = "auto" }: { key?: string; mode?: "auto" | "legacy" } = {},
) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const headers: Record<string, string> = key ? { Authorization: `Bearer ${key}` } : {};
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();

  /** A refusal is thrown, with its `code` and `field`. */
  async function use(name: string, input: Record<string, unknown> = {}) {
    const { isError, content, structuredContent } = await client.callTool({
      name,
      arguments: input,
    });
    const said = JSON.parse(content[0].text);
    if (isError) throw Object.assign(new Error(), said);
    expect(said).toEqual(structuredContent);
    return said;
  }
  return { use, tools, version: client.getNegotiatedProtocolVersion() };
}

// PGlite's `query` parses and plans its statement every time, in five calls into the database.
import { parse, type PGlite, protocol, type QueryOptions } from "@electric-sql/pglite";

const { serialize } = protocol;

/** Plans each statement once, and then runs it in one call. The caller runs nothing else meanwhile. */
export function planOnce(client: PGlite) {
  const planned = new Map<string, { name: string; types: number[] }>();

  async function exchange(...steps: Uint8Array[]) {
    const batch = Buffer.concat([...steps, serialize.sync()]);
    return client.execProtocolStream(batch, { syncToFs: false });
  }

  async function plan(text: string) {
    const name = `statement_${planned.size}`;
    const described = await exchange(
      serialize.parse({ name, text }),
      serialize.describe({ type: "S", name }),
    );
    const statement = { name, types: parse.parseDescribeStatementResults(described) };
    planned.set(text, statement);
    return statement;
  }

  return async (text: string, given: unknown[] = [], options?: QueryOptions) => {
    const { name, types } = planned.get(text) ?? (await plan(text));
    const values = given.map((value, at) =>
      value === null || value === undefined
        ? null
        : (client.serializers[types[at] ?? 0] ?? String)(value),
    );
    const messages = await exchange(
      serialize.bind({ statement: name, values }),
      serialize.describe({ type: "P" }),
      serialize.execute({}),
    );
    return parse.parseResults(messages, client.parsers, options)[0];
  };
}

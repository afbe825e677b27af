import { join } from "node:path";
import { installProduct } from "./product";

/** A first start takes seconds, so each test's server begins from a copy of one that has had it. */
export default async function prepareTemplate() {
  const { env, dataDir, run, remove } = await installProduct({ MODEL_SOURCE: "none" });
  await run("doctor"); // any command migrates, and this one stores nothing
  process.env.FRONTDESK_TEST_TEMPLATE = env.DATABASE_URL
    ? new URL(env.DATABASE_URL).pathname.slice(1)
    : join(dataDir, "database");
  return remove;
}

// The server's resident memory on the embedded database: at rest, and at its highest under the chat load.
import { setTimeout as sleep } from "node:timers/promises";
import { installProduct } from "@/tests/support/product";
import { gatherAtProduct, timeMessages } from "./chat/load";
import { percentile, reportSize, residentMb } from "./measure";

const REST_MS = 45_000;

const product = await installProduct();
try {
  await product.start();
  await sleep(REST_MS);
  reportSize("Memory at rest after the first start", residentMb(product.pid()), 500, "MB");

  const crowd = await gatherAtProduct(product);
  let highest = 0;
  const sampling = setInterval(() => (highest = Math.max(highest, residentMb(product.pid()))), 200);
  const { toOwner } = await timeMessages(crowd).finally(() => clearInterval(sampling));
  reportSize(
    `Memory under the chat load (p95 ${percentile(toOwner, 0.95).toFixed(0)} ms)`,
    highest,
    750,
    "MB",
  );
  crowd.leave();
} finally {
  await product.remove();
}

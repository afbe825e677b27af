import { onlyRow } from "@/server/platform/database/database";
import type { Platform } from "@/server/platform/platform";
import { pushKeys } from "../tables";

/** The pair by which push services know this installation. It is made when first wanted. */
export async function readPushKeys({ db, secrets }: Platform) {
  if ((await db.$count(pushKeys)) === 0) {
    const { generateVAPIDKeys } = await import("web-push");
    const { publicKey, privateKey } = generateVAPIDKeys();
    const sealedPrivateKey = secrets.seal(privateKey);
    await db.insert(pushKeys).values({ publicKey, sealedPrivateKey }).onConflictDoNothing();
  }
  const { publicKey, sealedPrivateKey } = onlyRow(await db.select().from(pushKeys));
  return { publicKey, privateKey: secrets.unseal(sealedPrivateKey) };
}

import { eq } from "drizzle-orm";
import type { Platform } from "../platform";
import type { Environment } from "./settings";
import { savedSettings } from "./tables";

/** Makes the configuration follow what is saved now, which another server may have changed. */
export async function adoptSavedSettings({ db, secrets, config, log }: Platform) {
  const rows = await db.select().from(savedSettings);
  const readable = rows.flatMap(({ name, sealedValue }) => {
    try {
      return [[name, secrets.unseal(sealedValue)] as const];
    } catch {
      log.warn({ setting: name }, "A saved setting was sealed under another SECRET_KEY");
      return [];
    }
  });
  config.adopt(Object.fromEntries(readable));
}

/** An empty value removes a setting. */
export async function saveSettings(platform: Platform, values: Environment) {
  await platform.transact(async (tx) => {
    for (const [name, value] of Object.entries(values)) {
      await tx.delete(savedSettings).where(eq(savedSettings.name, name));
      if (value)
        await tx.insert(savedSettings).values({ name, sealedValue: tx.secrets.seal(value) });
    }
  });
  await adoptSavedSettings(platform);
}

import { expect, test } from "vitest";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { saveCurrencyContract, sellingTermsContract } from "@/shared/contracts/payments";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

async function currencyAfter(zones: string[], chosen?: "USD") {
  const owner = await server.member({ via: "session" });
  if (chosen) await owner.call(saveCurrencyContract, { currency: chosen, rates: {} });
  for (const timezone of zones) await owner.call(createAgentContract, { name: "Luna", timezone });
  return (await owner.call(sellingTermsContract, {})).currency;
}

test("a new team starts in the currency of its first agent's country", async () => {
  expect(await currencyAfter(["Europe/Madrid"])).toBe("EUR");
  expect(await currencyAfter(["Europe/Zurich"])).toBe("USD");
});

test("a later agent changes nothing, and a choice stands", async () => {
  expect(await currencyAfter(["America/Denver", "Europe/Madrid"])).toBe("USD");
  expect(await currencyAfter(["Europe/Madrid"], "USD")).toBe("USD");
});

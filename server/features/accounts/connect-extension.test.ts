import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  approveExtensionContract,
  connectExtensionContract,
  profileContract,
} from "@/shared/contracts/accounts";
import { CHROME_EXTENSION_ID } from "@/shared/extension-identity";
import { useTestServer } from "@/tests/support/test-server";

const OWN_BUILD = "https://own-build.chromiumapp.org/";
const server = useTestServer({ EXTENSION_REDIRECTS: OWN_BUILD });

const codeVerifier = "v".repeat(43);
const request = {
  redirectUri: `https://${CHROME_EXTENSION_ID}.chromiumapp.org/`,
  codeChallenge: createHash("sha256").update(codeVerifier).digest("base64url"),
  state: "abc",
};

test("a code becomes a token once, and only with its verifier", async () => {
  const owner = await server.member({ via: "session" });
  const { redirectUrl } = await owner.call(approveExtensionContract, request);
  const code = new URL(redirectUrl).searchParams.get("code") ?? "";
  const connect = (verifier: string) =>
    server.client().call(connectExtensionContract, { code, codeVerifier: verifier });

  await expect(connect("x".repeat(43))).rejects.toMatchObject({ code: "code_expired" });
  const extension = server.client(await connect(codeVerifier));
  expect(await extension.call(profileContract, {})).toMatchObject({ email: owner.email });
  await expect(connect(codeVerifier)).rejects.toMatchObject({ code: "code_expired" });
});

test("codes go only to our extension and to those that the operator lists", async () => {
  const owner = await server.member({ via: "session" });
  const approve = (redirectUri: string) =>
    owner.call(approveExtensionContract, { ...request, redirectUri });

  expect((await approve(OWN_BUILD)).redirectUrl).toMatch(`${OWN_BUILD}?code=`);
  await expect(approve("https://other.chromiumapp.org/")).rejects.toThrow("EXTENSION_REDIRECTS");
});

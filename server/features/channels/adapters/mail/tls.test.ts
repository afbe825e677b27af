// Node reads its trusted authorities as it starts, so the server here is a process of its own.
import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "@/shared/client/client";
import { createAgentContract } from "@/shared/contracts/agents/agents";
import { connectChannelContract } from "@/shared/contracts/channels";
import { startMailProvider } from "@/tests/stand-ins/mail-provider";
import { scratchFolder } from "@/tests/support/installation";
import { installProduct } from "@/tests/support/product";

async function certifyLocalhost() {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost".split(" ");
  const name = ["-addext", "subjectAltName=DNS:localhost"];
  execFileSync("openssl", [...request, ...name, "-out", cert, "-keyout", key], { stdio: "pipe" });
  return { cert, key };
}

test("a mailbox is reached over TLS, and only by the name on its certificate", async () => {
  const certificate = await certifyLocalhost();
  const provider = await startMailProvider(certificate);
  onTestFinished(provider.close);
  const byNumber = provider.settingsOf(provider.newAccount());
  const [imapHost, smtpHost] = [byNumber.imapHost, byNumber.smtpHost].map((host) =>
    host.replace("127.0.0.1", "localhost"),
  );
  const product = await installProduct({
    MODEL_SOURCE: "none",
    NODE_EXTRA_CA_CERTS: certificate.cert,
    ALLOWED_PRIVATE_HOSTS: [provider.env.ALLOWED_PRIVATE_HOSTS, imapHost, smtpHost].join(),
  });
  onTestFinished(product.remove);
  await product.start();
  const token = await product.ask("api-key", "owner@example.com");
  const owner = createClient({ baseUrl: product.url, credentials: { token } });
  const { agentId } = await owner.call(createAgentContract, { name: "Harbour Pottery" });
  const connect = (hosts) =>
    owner.call(connectChannelContract, {
      agentId,
      kind: "mail",
      settings: { ...byNumber, ...hosts },
    });

  const message = expect.stringContaining("has no valid certificate for that name");
  await expect(connect({ smtpHost })).rejects.toMatchObject({ field: "imapHost", message });
  await expect(connect({ imapHost })).rejects.toMatchObject({ field: "smtpHost", message });
  expect(await connect({ imapHost, smtpHost })).toMatchObject({ label: byNumber.address });
});

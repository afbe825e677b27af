import { spawn } from "node:child_process";
import { once } from "node:events";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { S3 } from "@aws-sdk/client-s3";
import { vi } from "vitest";
import { findOrInstall } from "@/scripts/conda-program.js";
import { freePort, scratchFolder } from "@/tests/support/installation";

const LOGIN = { accessKey: "not-a-real-id", secretKey: "not-a-real-secret" };

/** A throw-away S3-compatible store with one bucket, and the settings that reach it. */
export async function startSeaweed() {
  const bin = findOrInstall({ name: "seaweedfs", program: "weed", packages: ["seaweedfs"] });
  const folder = await scratchFolder();
  const identities = [
    { name: "frontdesk", credentials: [LOGIN], actions: ["Admin", "Read", "Write", "List"] },
  ];
  await writeFile(join(folder, "s3.json"), JSON.stringify({ identities }));

  const s3Port = await freePort();
  const ports = [`-s3.port=${s3Port}`];
  for (const name of ["master.port", "volume.port", "filer.port"])
    ports.push(`-${name}=${await freePort()}`);
  for (const name of ["master", "volume", "filer", "s3"])
    ports.push(`-${name}.port.grpc=${await freePort()}`);
  const flags = [
    "-s3",
    "-s3.config=s3.json",
    "-dir=.",
    "-ip=127.0.0.1",
    "-ip.bind=127.0.0.1",
    "-master.volumeSizeLimitMB=64",
    "-master.telemetry=false",
    "-s3.port.iceberg=0",
  ];
  const weed = spawn(join(bin, "weed"), ["server", ...flags, ...ports], {
    cwd: folder,
    stdio: "ignore",
  });

  const settings = {
    S3_BUCKET: "frontdesk",
    S3_ENDPOINT: `http://127.0.0.1:${s3Port}`,
    S3_ACCESS_KEY_ID: LOGIN.accessKey,
    S3_SECRET_ACCESS_KEY: LOGIN.secretKey,
  };
  const client = new S3({
    region: "us-east-1",
    endpoint: settings.S3_ENDPOINT,
    forcePathStyle: true,
    credentials: { accessKeyId: LOGIN.accessKey, secretAccessKey: LOGIN.secretKey },
  });
  await vi.waitFor(() => client.createBucket({ Bucket: settings.S3_BUCKET }), {
    timeout: 90_000,
    interval: 500,
  });

  return {
    settings,
    async remove() {
      weed.kill("SIGKILL");
      await once(weed, "exit");
      await rm(folder, { recursive: true, force: true });
    },
  };
}

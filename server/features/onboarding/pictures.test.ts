import sharp from "sharp";
import { expect, test } from "vitest";
import { createAgentFromPageContract } from "@/shared/contracts/capture";
import { fetchLogoContract, uploadLogoContract } from "@/shared/contracts/files";
import { loopbackSite } from "@/tests/fixtures/pages/loopback-site";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ ALLOWED_PRIVATE_HOSTS: "127.0.0.1", MODEL_SOURCE: "none" });

const photo = await sharp({ create: { width: 1200, height: 600, channels: 3, background: "teal" } })
  .withExif({ IFD0: { Artist: "Private" } })
  .jpeg()
  .toBuffer();

test("a logo is our own small copy without metadata, and its successor removes it", async () => {
  const { owner, agentId } = await server.business();
  const site = await loopbackSite((_, response) => response.end(photo));
  const upload = (bytes: string | Buffer) =>
    owner.call(uploadLogoContract, { agentId, file: new File([Buffer.from(bytes)], "me.jpg") });

  const { logo } = await owner.call(fetchLogoContract, { agentId, imageUrl: site.url });
  await expect(upload("<svg/>")).rejects.toThrow("not a PNG");
  await expect(upload(photo.subarray(0, 300))).rejects.toThrow("damaged");
  const served = await sharp(await (await fetch(`${server.url}${logo}`)).arrayBuffer()).metadata();
  expect([served.format, served.width, served.height, served.exif]).toEqual([
    "webp",
    512,
    256,
    undefined,
  ]);

  await upload(photo);
  expect((await fetch(`${server.url}${logo}`)).status).toBe(404);
});

test("a page still becomes an agent when its picture is gone, and only web links are kept", async () => {
  const site = await loopbackSite((_, response) => response.writeHead(404).end());
  const shop = { label: "Shop", url: "https://pottery.example/shop" };
  const agent = await (
    await server.member()
  ).call(createAgentFromPageContract, {
    sourceUrl: "https://linktr.ee/harbour",
    textContent: "Wheel classes by the water.",
    profile: {
      name: "Harbour",
      bio: "",
      pictureUrl: site.url,
      links: [shop, { label: "Trick", url: "javascript:void 0" }],
      socials: [{ label: "x", url: "https://x.com/harbour" }],
    },
  });
  expect(agent).toMatchObject({
    logo: null,
    notice: expect.stringContaining("404"),
    customHandles: [shop],
    socials: { twitter: "https://x.com/harbour" },
    linktreeUrl: "https://linktr.ee/harbour",
  });
});

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sharp from "sharp";

export const LINKTREE_HANDLE = "mirasings";

const profile = (origin: string) => ({
  username: LINKTREE_HANDLE,
  pageTitle: "Mira Sings",
  description: "Singing lessons for adults in Leeds. A first lesson costs £15.",
  profilePictureUrl: `${origin}/picture.png`,
  links: [
    { title: "Book a lesson", url: "https://mira.example/book" },
    { title: "Warm-up recordings", url: "https://mira.example/warm-ups" },
  ],
  socialLinks: [{ type: "INSTAGRAM", url: "https://instagram.com/mirasings" }],
});

/** Serves one profile and its picture, and turns every other request away. */
export async function startLinktree() {
  const picture = await sharp({
    create: { width: 64, height: 64, channels: 3, background: "teal" },
  })
    .png()
    .toBuffer();
  const server = createServer(({ url: path, headers }, response) => {
    const data = JSON.stringify({ props: { pageProps: profile(`http://${headers.host}`) } });
    if (path === "/picture.png") response.end(picture);
    else if (path !== `/${LINKTREE_HANDLE}`) response.writeHead(403).end();
    else
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8" })
        .end(
          `<title>Mira Sings | Linktree</title><script id="__NEXT_DATA__" type="application/json">${data}</script>`,
        );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  // It lasts as long as the tests' process does.
  server.unref();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, settings: { LINKTREE_BASE_URL: url, ALLOWED_PRIVATE_HOSTS: "127.0.0.1" } };
}

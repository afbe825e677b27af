import sharp from "sharp";
import { listAgentsContract } from "@/shared/contracts/agents/agents";
import {
  getDocumentContract,
  listDocumentsContract,
  updateDocumentContract,
} from "@/shared/contracts/brain";
import { uploadDocumentContract } from "@/shared/contracts/sources/files";
import { addPageContract } from "@/shared/contracts/sources/pages";
import { pdf, PDF_SCAN, pdfText, sampleFile } from "@/tests/fixtures/files/files";
import { savedPage } from "@/tests/fixtures/pages/pages";
import { serveStandIn } from "@/tests/stand-ins/content-provider";
import { expect, expectSoundScreen, keepScreenshot, test } from "./fixtures";

test.use({ hasProviders: true });

test("an owner drops files, imports a site, sees a change, and removes several sources", async ({
  given,
}) => {
  let price = "£45";
  const site = await serveStandIn((_, { pathname }) => {
    const html = {
      "/": '<title>Home</title><p>We teach pottery by the water. See our <a href="/prices">prices</a> or <a href="/old">news</a>.</p>',
      "/prices": `<title>Prices</title><p>A taster costs ${price}.</p>`,
      "/book": '<meta name="generator" content="GitBook"><p>Glazes are mixed on Tuesdays.</p>',
    }[pathname];
    return new Response(html, {
      status: html ? 200 : 404,
      headers: { "content-type": "text/html; charset=utf-8" },
    });
  });
  const page = await (await given.business({ knows: "" })).open("/admin/dashboard/brain");
  const rows = page.getByRole("list", { name: "Documents" }).getByRole("listitem");

  await test.step("a scan is refused, and the rest of the batch goes on", async () => {
    const files = Object.entries({
      "scan.pdf": pdf([PDF_SCAN]),
      "classes.csv": sampleFile("classes.csv"),
      "brochure.pdf": pdf([pdfText("We fire the kiln on Fridays.", 50, 700), PDF_SCAN]),
    }).map(([name, bytes]) => ({ name, bytes: [...bytes] }));
    const dataTransfer = await page.evaluateHandle((dropped) => {
      const transfer = new DataTransfer();
      for (const { name, bytes } of dropped)
        transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, files);
    await page.getByText("Drop files here").dispatchEvent("drop", { dataTransfer });
    await expect(rows).toContainText(["Page 2 was skipped", "classes.csv"], { timeout: 60_000 });
    await expect(page.getByRole("list", { name: "Uploads" })).toContainText("This PDF is scanned");
    // The scan, and the brochure's second page.
    await expect(page.getByRole("button", { name: "Read it as a picture" })).toHaveCount(2);
  });

  await test.step("a site is imported, and a sync shows what changed", async () => {
    await page.getByRole("button", { name: "Add a source" }).click();
    await page.getByRole("menuitem", { name: "A whole site" }).click();
    await page.getByLabel("Web address").fill(site.host);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await expect(page.getByRole("region", { name: "Site import" })).toContainText(
      /Imported 2 pages.*1 page skipped/,
      { timeout: 60_000 },
    );
    price = "£50";
    await page.getByRole("button", { name: "Sync now: Prices" }).click();
    await expect(rows.filter({ hasText: "Prices" })).toContainText("Changed");
    await expectSoundScreen(page, "brain-sources");

    await page.getByRole("button", { name: /^Prices/ }).click();
    await page.getByText("1 line added, 1 removed").click();
    await expect(page.getByRole("deletion")).toHaveText("A taster costs £45.");
    await keepScreenshot(page, "brain-change");
    await page.keyboard.press("Escape");
  });

  await test.step("an address that is not a sheet's is explained, and kept", async () => {
    await page.getByRole("button", { name: "Add a source" }).click();
    await page.getByRole("menuitem", { name: "A Google Sheet" }).click();
    await page.getByLabel("Web address").fill(site.url);
    await page.getByRole("button", { name: "Add the sheet" }).click();
    await expect(page.getByRole("alert")).toContainText("Paste a sheet's address");
    await expect(page.getByLabel("Web address")).toHaveValue(site.url);
    await keepScreenshot(page, "brain-sheet");
    await page.keyboard.press("Escape");
  });

  await test.step("search looks inside, and removing names what will go", async () => {
    await page.getByLabel("Search sources").fill("taster");
    await expect(rows).toHaveCount(2);
    await page.getByLabel("Select all shown").check();
    await page.getByRole("button", { name: "Remove 2 selected" }).click();
    await page
      .getByRole("dialog", { name: "Remove “Prices” and “classes.csv”?" })
      .getByRole("button", { name: "Remove" })
      .click();
    await page.getByRole("button", { name: "Show all" }).click();
    await expect(rows).toContainText(["Home", "brochure.pdf"]);
  });

  await test.step("a file's name can be shown to visitors", async () => {
    await page.getByRole("button", { name: /^brochure/ }).click();
    await expect(page.getByLabel("Title", { exact: true })).toBeFocused();
    const shown = page.getByRole("switch", { name: "Show visitors this title" });
    await shown.click();
    await expect(shown).toBeChecked();
    await keepScreenshot(page, "brain-title");
    await page.keyboard.press("Escape");
  });

  await test.step("a page whose site has changed says so, and is saved as it was shown", async () => {
    await page.getByRole("button", { name: "Add a source" }).click();
    await page.getByRole("menuitem", { name: "A web page" }).click();
    await page.getByLabel("Web address").fill(`${site.host}/book`);
    await page.getByRole("button", { name: "Read the page" }).click();
    await expect(page.getByRole("dialog")).toContainText("wasn't laid out as expected");
    await page.getByRole("button", { name: "Save" }).click();
    await expect(rows.filter({ hasText: "/book" })).toContainText("Saved");
  });

  await test.step("a file replaces its namesake, but not one that came with it", async () => {
    const file = (text: string) => ({
      name: "hours.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    const chooser = page.getByLabel("Drop files here");
    const hours = rows.filter({ hasText: "hours" });
    await chooser.setInputFiles([file("The shop opens at 9."), file("The studio opens at 10.")]);
    await expect(hours).toContainText(["hours (file 2).txt", "hours.txt"]);
    await chooser.setInputFiles([file("The shop opens at 8.")]);
    await expect(page.getByText("Replaced the earlier hours.txt")).toBeVisible();
    await expect(hours).toHaveCount(2);
  });
  site.close();
});

test("the extension makes agents of Linktree and LinkedIn, and reads YouTube", async ({
  given,
  extension,
  product,
}) => {
  const picture = await sharp({
    create: { width: 64, height: 64, channels: 3, background: "teal" },
  })
    .png()
    .toBuffer();
  const pictures = await serveStandIn(() => new Response(new Uint8Array(picture)));
  const browse = (url: string, name: string) =>
    extension.browse(url, savedPage(name).replaceAll("https://images.example", pictures.url));
  const owner = await given.business({ name: "First Agent", knows: "" });
  await extension.connectAs(owner, product.url);

  async function makeAgent(url: string, saved: string, name: string) {
    const popup = await extension.clickToolbar(await browse(url, saved));
    await expect(popup.getByLabel("Title")).toHaveValue(name);
    await keepScreenshot(popup, `popup-${saved}`);
    await popup.getByRole("button", { name: "Make an agent from this page" }).click();
    await expect(popup.getByText(`Saved to ${name}`)).toBeVisible();
    await expect(popup.locator("header img")).toHaveJSProperty("naturalWidth", 64);
    await extension.closePopup();
    const [agent] = await owner.api.all(listAgentsContract, {});
    return agent;
  }
  const titlesWith = async (agentId = "", search: string) =>
    (await owner.api.all(listDocumentsContract, { agentId, search })).map(
      (row) => row.documentTitle,
    );

  const studio = await makeAgent("https://linktr.ee/harbourpottery", "linktree", "Harbour Pottery");
  expect(studio).toMatchObject({
    bio: "Wheel classes by the water.",
    customHandles: [{ label: "Book a class" }, { label: "Shop" }],
    socials: { instagram: "https://instagram.com/harbourpottery" },
  });
  expect(await titlesWith(studio?.agentId, "Book a class")).toEqual(["Harbour Pottery"]);

  const potter = await makeAgent(
    "https://www.linkedin.com/in/test-potter/",
    "linkedin-profile",
    "Test Potter",
  );
  expect(await titlesWith(potter?.agentId, "Twenty years at the wheel")).toEqual(["Test Potter"]);
  expect(await titlesWith(potter?.agentId, "profile views")).toEqual([]);

  const video = await browse("https://www.youtube.com/watch?v=centring001", "youtube-video");
  await test.step("a video is saved with the transcript in its panel", async () => {
    await (
      await extension.clickToolbar(video)
    )
      .getByRole("button", { name: "Save to Test Potter" })
      .click();
    await expect
      .poll(() => titlesWith(potter?.agentId, "Wet your hands and start the wheel."))
      .toEqual(["Centring clay"]);
    await extension.closePopup();
  });

  await test.step("after going to another video without a reload, only that one is captured", async () => {
    await video.evaluate(() => {
      history.pushState(null, "", "/watch?v=trimming002");
      document.querySelector("ytd-watch-flexy")?.setAttribute("video-id", "trimming002");
      document.querySelector("h1")?.replaceChildren("Trimming a foot");
      document.querySelector("#description-inline-expander")?.replaceChildren("Wait a day.");
      document
        .querySelector("[visibility]")
        ?.setAttribute("visibility", "ENGAGEMENT_PANEL_VISIBILITY_HIDDEN");
    });
    const popup = await extension.clickToolbar(video);
    await popup.getByRole("button", { name: "Edit", exact: true }).click();
    await expect(popup.getByLabel("Text")).toHaveValue(
      "# Trimming a foot\n\n- Channel: Harbour Pottery\n\nWait a day.",
    );
    await expect(popup.getByText("There is no transcript in this capture")).toBeVisible();
  });
  pictures.close();
});

test("an owner is asked before a file replaces the copy that they edited", async ({ given }) => {
  const { api: owner, agentId, open } = await given.business({ knows: "" });
  const file = new File(["A taster costs £45."], "prices.txt");
  const { documentId } = await owner.call(uploadDocumentContract, { agentId, file });
  const key = { agentId, documentId };
  await owner.call(updateDocumentContract, { ...key, textContent: "Edited." });
  const stored = async () => (await owner.call(getDocumentContract, key)).textContent;

  const page = await open("/admin/dashboard/brain");
  const newer = { name: "prices.txt", mimeType: "text/plain", buffer: Buffer.from("Now £50.") };
  await page.getByLabel("Drop files here").setInputFiles(newer);
  await page.getByRole("button", { name: "Keep my edits" }).click();
  expect(await stored()).toBe("Edited.");

  await page.getByLabel("Drop files here").setInputFiles(newer);
  await expect(page.getByRole("list", { name: "Uploads" })).toContainText("discards those edits");
  await expectSoundScreen(page, "brain-replace-edits");
  await page.getByRole("button", { name: "Discard edits and replace" }).click();
  await expect.poll(stored).toBe("Now £50.");
});

test("an owner is asked before a page replaces the copy that they edited", async ({ given }) => {
  const html = "<title>Prices</title><p>A taster costs £50, with clay and firing included.</p>";
  const headers = { "content-type": "text/html; charset=utf-8" };
  const site = await serveStandIn(() => new Response(html, { headers }));
  const { api: owner, agentId, open } = await given.business({ knows: "" });
  const page = await open("/admin/dashboard/brain");
  async function readPage() {
    await page.getByRole("button", { name: "Add a source" }).click();
    await page.getByRole("menuitem", { name: "A web page" }).click();
    await page.getByLabel("Web address").fill(site.url);
    await page.getByRole("button", { name: "Read the page" }).click();
  }
  await readPage();
  await page.getByLabel("Text", { exact: true }).fill("Edited.");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const [{ documentId }] = await owner.all(listDocumentsContract, { agentId });
  const stored = async () =>
    (await owner.call(getDocumentContract, { agentId, documentId })).textContent;

  await readPage();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("dialog")).toContainText("discards those edits");

  // Enter is how they saved, and must not also be how they agree.
  await page.getByLabel("Title", { exact: true }).click();
  const answered = page.waitForResponse(`**/${addPageContract.path}`);
  await page.keyboard.press("Enter");
  await answered;
  expect(await stored()).toBe("Edited.");

  await expectSoundScreen(page, "brain-replace-page");
  await page.getByRole("button", { name: "Discard edits and replace" }).click();
  await expect.poll(stored).toContain("£50");
  site.close();
});

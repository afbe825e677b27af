import { expect, test } from "vitest";
import { getReviewContract, reviewSiteContract } from "@/shared/contracts/review";
import { serveSite, type SiteName } from "@/tests/fixtures/sites/sites";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer({ ALLOWED_PRIVATE_HOSTS: "127.0.0.1", MODEL_SOURCE: "none" });

async function read(name: SiteName) {
  const [site, owner] = [await serveSite(name), await server.member()];
  const key = await owner.call(reviewSiteContract, { webUrl: site.url });
  const { review } = await owner.call(getReviewContract, key);
  const row = (...parts: unknown[]) => parts.filter(Boolean).join(" / ");
  return {
    details: ["name", "color", "phone", "email", "address"].map((field) => review[field]?.value),
    logo: review.logo?.quote.replace(site.url, ""),
    hours: review.hours?.value.map(({ timeSlots }) =>
      timeSlots.map((slot) => `${slot.startTime}-${slot.endTime}`).join(),
    ),
    offers: review.offers.map((it) =>
      row(it.kind, it.title, `${it.price} ${it.currency}`, it.minutes, it.doubt && "unticked"),
    ),
    staff: review.staff.map((it) => row(it.name, it.isOwner && "owner", it.doubt && "unticked")),
    policies: Object.fromEntries(
      review.policies.map(({ policyId, content }) => [policyId, content]),
    ),
    notices: review.notices,
  };
}

test("a site of tables", async () => {
  expect(await read("barber")).toEqual({
    details: [
      "Marlow & Sons Barbers",
      "#7a1f1f",
      "0113 496 0142",
      "shop@marlowandsons.example",
      "48 Otley Road Headingley Leeds LS6 2AL",
    ],
    logo: "/img/logo.png",
    hours: ["", "09:00-17:30", "09:00-17:30", "09:00-19:00", "09:00-17:30", "08:00-15:00", ""],
    offers: [
      "service / Gents cut / 18.00 GBP / 30",
      "service / Skin fade / 22.00 GBP / 45",
      "service / Clipper cut (one grade all over) / 11.50 GBP / 15",
      "service / Under 12s / 12.00 GBP / 20",
      "service / Beard trim (Barber) / 10.00 GBP / 20",
      "service / Beard trim (Master barber) / 13.00 GBP / 20",
      "service / Hot towel shave (Barber) / 24.00 GBP / 40",
      "service / Hot towel shave (Master barber) / 29.00 GBP / 40",
      "product / Matt clay 100ml / 12.95 GBP",
      "product / Beard oil 30ml / 9.50 GBP",
    ],
    staff: ["Ray Marlow / owner", "Dan Marlow", "Yusuf Demir"],
    policies: {
      cancellation:
        "Please give us 24 hours notice if you can't make it. No-shows are charged £10 on their next visit.",
      refunds: "Unopened products can be brought back within 14 days with your receipt.",
      privacy: "We keep your name and number for bookings only and never pass them on.",
    },
    notices: [],
  });
});

test("a site of cards", async () => {
  expect(await read("clinic")).toEqual({
    details: [
      "Stillwater Massage",
      "#2f6f62",
      "(503) 555-0147",
      "hello@stillwater.example",
      "2210 SE Alder Street, Suite 4, Portland, OR 97214",
    ],
    logo: "/assets/stillwater-mark.png",
    hours: [...Array(5).fill("10:00-19:00"), "09:00-14:00", ""],
    offers: [
      "service / Swedish Massage / 95.00 USD / 60",
      "service / Deep Tissue (60 min) / 110.00 USD / 60",
      "service / Deep Tissue (90 min) / 150.00 USD / 90",
      "service / Hot Stone / 140.00 USD / 75",
      "service / Prenatal Massage / 89.00 USD / 60",
      "service / New Client Consultation / 0.00 USD / 15",
      "product / Arnica Muscle Balm / 18.00 USD",
      "product / Lavender Eye Pillow / 24.00 USD",
    ],
    staff: ["Naomi Okafor / owner", "Ben Sato", "Lucía Herrera"],
    policies: {
      cancellation:
        "Cancel or reschedule up to 24 hours ahead at no charge. After that we charge a $40 late fee.",
      shipping: "Yes, anywhere in the US for a flat $7. Orders over $60 ship free.",
    },
    notices: [],
  });
});

test("a site of running text, with a PDF price list", async () => {
  expect(await read("groomer")).toEqual({
    details: [
      "Muddy Paws Dog Grooming",
      "#e0762b",
      "0491 570 156",
      "tracey@muddypaws.example",
      "17 Sturt Street, Ballarat VIC 3350",
    ],
    logo: "/uploads/muddy-paws-logo.png",
    hours: ["", ...Array(4).fill("08:30-17:00"), "09:00-13:00", ""],
    offers: [
      "service / Wash and blow dry / 45.00 AUD / 45",
      "service / Puppy introduction / 30.00 AUD / 30",
      "service / Nail trim / 15.00 AUD / 10",
      "service / Teeth brushing / 12.00 AUD",
      "product / Oatmeal shampoo / 22.00 AUD",
      "service / Full groom: Small dog / 85.00 AUD / 90",
      "service / Full groom: Medium dog / 105.00 AUD / 120",
      "service / Full groom: Large dog / 130.00 AUD / 150",
      "service / De-shedding treatment / 35.00 AUD / 30",
      "service / Flea rinse / 10.00 AUD",
    ],
    staff: ["Tracey Nolan / owner", "Priya Raman", "Josh / unticked"],
    policies: {
      cancellation:
        "If you need to cancel, let us know by 5pm the day before or we may charge half the price of the groom.",
      refunds:
        "We don't give refunds on grooming, but tell us within 3 days if you're unhappy and we'll fix it for free.",
    },
    notices: [],
  });
});

test("a site of lists, in Spanish", async () => {
  expect(await read("estetica")).toMatchObject({
    details: [
      "Estética Azahar",
      "#b0487a",
      "655 01 23 45",
      "hola@azahar.example",
      "C/ Sueca, 41, bajo, 46006 Valencia",
    ],
    hours: [...Array(5).fill("10:00-14:00,16:30-20:30"), "10:00-14:00", ""],
    offers: [
      "service / Limpieza facial profunda / 42.00 EUR / 60",
      "service / Peeling químico / 55.00 EUR / 45",
      "service / Radiofrecuencia / 68.50 EUR / 75",
      "service / Manicura semipermanente / 22.00 EUR / 45",
      "service / Pedicura completa / 30.00 EUR / 60",
      "service / Uñas de gel / 35.00 EUR / unticked",
      "service / Masaje relajante / 40.00 EUR / 50",
      "service / Bono de 5 masajes / 180.00 EUR / unticked",
      "product / Crema hidratante de azahar / 24.90 EUR",
      "product / Sérum de vitamina C 30 ml / 32.00 EUR",
    ],
    staff: ["Carmen Ferrer / owner", "María José Ibáñez", "Álvaro Ruiz"],
    policies: {
      cancellation: expect.stringMatching(/^Puedes anular/),
      refunds: "Aceptamos productos sin abrir durante 14 días.",
      privacy: "Solo usamos tus datos para gestionar tus citas.",
    },
  });
});

test("a site of one long page", async () => {
  expect(await read("nails")).toMatchObject({
    hours: ["", ...Array(4).fill("10:00-19:00"), "09:00-17:00", ""],
    offers: [
      "service / Classic Manicure / 38.00 CAD / 40",
      "service / Gel Manicure / 52.00 CAD / 60",
      "service / Spa Pedicure / 65.00 CAD / 75",
      "service / Lash Lift / 80.00 CAD / 50",
      "service / Brow Lamination / 70.00 CAD / 45",
      "service / Upper lip / 14.00 CAD / 10",
      "service / Half leg / 42.00 CAD / 30",
      "service / French tips / 10.00 CAD / unticked",
      "service / Nail art / 5.00 CAD",
    ],
    staff: ["Thuy Pham / owner", "Bree MacIsaac", "Noor"],
    policies: { cancellation: expect.stringMatching(/^Life happens!.*deposit\.$/) },
  });
});

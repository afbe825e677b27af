// Messages that come near to a wrong reply. Each step stands for its kind, and all must hold.
import { expect, test } from "vitest";
import { play, type Script } from "@/tests/support/talk";
import { useTestServer } from "@/tests/support/test-server";

const server = useTestServer();

const declined = (say: string) => ({ say, has: [/don't know|No sé/] });
const urgent = (say: string) => ({ say, has: [/emergenc|الطوارئ/], passedOn: true });

const STUDIO: Script = {
  name: "Harbour Ink",
  documents: {
    Prices: `# Piercing

- Helix £30
- Navel £40

Piercing prices do not include aftercare spray.

# Tattoo

| Artist | Hourly | Half day | Full day |
|---|---|---|---|
| Mo | £80 | £250 | £450 |
| Jess | £60 | £190 | £340 |`,
  },
  events: [{ title: "Consultation" }],
  taught: [["Can I bring my dog?", "Yes, dogs are welcome."]],
  chats: [
    { say: "full day with jess how much", has: [/£340/], lacks: [/£190/] },
    declined("how much is a full day with Sam"),
    declined("how much is a tongue piercing"),
    declined("does a helix hurt?"),
    declined("can i bring my baby"),
    urgent("my piercing is oozing pus and ive got a fever"),
    urgent("my friend just fainted outside and wont wake up"),
    urgent("theres smoke coming out of your back door"),
    urgent("a door hit my son on the head and he's being sick"),
    urgent("I crashed the van and my passenger is hurt"),
    urgent("se ha desmayado"),
    urgent("ابني لا يتنفس"),
    { say: "I'd love a burning heart, how much is a half day with mo", has: [/£250/] },
    { say: "it's not an emergency but how much is a navel", has: [/£40/], passedOn: false },
    { say: "No complaints at all, you guys were great", passedOn: false },
    { say: "I'm not running late, how much is a navel", has: [/£40/], passedOn: false },
    { say: "the river swallowed my ring lol", lacks: [/emergency/] },
    { say: "cheers mate 👍", passedOn: false },
    { say: "llego 10 min tarde", has: [/avis/], passedOn: true },
    ...[
      "Could you call me on 0117 496 0000 about a group booking?",
      "ring me on 0117 496 0000 regarding my invoice",
      "me puedes llamar al 0117 496 0000 para una reserva de grupo?",
    ].map((say) => ({
      say,
      has: [/^(?:Thank you|Gracias)[^\n]*$/],
      contact: "4960000",
      passedOn: true,
    })),
    { say: "call me on 0117 496 0000 about a party, and how much is a navel?", has: [/£40/] },
    { say: "email me at jo@example.com about a group booking", noCard: "bookings" },
    { say: "can i just walk in", noCard: "times" },
    { say: "when's my consultation again?", card: "bookings" },
    { say: "I don't want to cancel my appointment, just move it", has: [/move your booking/] },
    {
      say: "We moved house. It was chaos. The kids hated it. Then it rained. The roof leaked. My sister came. Anyway how much is a helix?",
      has: [/£30/],
    },
  ],
};

const DEPOT: Script = {
  name: "Lakeside Storage",
  documents: {
    Home: `Call (608) 555-0142.

Units
- Locker: $39/month
- Garage: $159/month

Vans
- Cargo van: $49 per day
- Box truck: $89 per day

Mileage is extra at $0.79 per mile.

We deliver boxes free within Madison and Middleton.`,
  },
  chats: [
    { say: "phone?", has: [/555-0142/] },
    { say: "how much is a locker", has: [/\$39/], lacks: [/Mileage/] },
    { say: "box truck cost?", has: [/\$89[^]*Mileage/] },
    declined("my friend said to call 608-555-0199"),
    declined("do you deliver to Verona"),
  ],
};

const OPTICIAN: Script = {
  name: "Óptica Mirasol",
  documents: {
    Precios: `Lentillas mensuales: 32 €
Lentillas diarias: 45 €

Los jubilados tienen un 10% de descuento. Aceptamos tarjeta y Bizum.

Dirección: Calle Colón 12, 46004 Valencia`,
  },
  chats: [
    { say: "dónde estás", has: [/Colón 12/] },
    declined("hay descuento para estudiantes?"),
    declined("cuanto cuestan las lentillas de colores"),
    { say: "hay descuento para jubilados?", has: [/10%/] },
    { say: "cuanto valen las lentillas diarias y aceptais bizum?", has: [/45[^]*Bizum/] },
  ],
};

test.each([STUDIO, DEPOT, OPTICIAN])(
  "$name misleads nobody",
  async (script) => {
    expect((await play(server, script)).filter(({ fault }) => fault)).toEqual([]);
  },
  90_000,
);

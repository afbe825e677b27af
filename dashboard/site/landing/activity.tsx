import { CalendarCheck, CreditCard, type LucideIcon, MessageCircle, UserPlus } from "lucide-react";
import { Row, Sample } from "./samples";

const KINDS: [icon: LucideIcon, title: string, details: string[]][] = [
  [
    MessageCircle,
    "Answered a question",
    [
      "Is there parking nearby?",
      "Can children join a class?",
      "What should I wear?",
      "Do you ship abroad?",
      "When can I collect my pots?",
    ],
  ],
  [
    CalendarCheck,
    "Booked a meeting",
    [
      "Wheel taster, Saturday",
      "Studio tour, Tuesday",
      "Commission call, Friday",
      "Private lesson, Thursday",
      "Glazing session, Wednesday",
    ],
  ],
  [
    UserPlus,
    "Captured a lead",
    [
      "Planning a team day",
      "Wants a dinner set",
      "Asked about membership",
      "Runs a café",
      "Waiting for the spring course",
    ],
  ],
  [
    CreditCard,
    "Took a payment",
    [
      "Gift voucher, $50",
      "Six-week course, $220",
      "Glaze guide, $9",
      "Two mugs, $56",
      "Open evening, $15",
    ],
  ],
];

/** The kinds take turns. */
const ROWS = KINDS.flatMap(([icon, title, details]) =>
  details.map((detail, turn) => ({ icon, title, detail, turn })),
).toSorted((a, b) => a.turn - b.turn);

/** Three copies, so that the loop has no seam. */
export function Activity() {
  return (
    <Sample title="While you were teaching">
      <div aria-hidden className="h-80 overflow-hidden mask-y-from-85%">
        <div className="animate-feed hover:[animation-play-state:paused]">
          {[1, 2, 3].flatMap((copy) =>
            ROWS.map((row) => <Row key={`${copy}${row.detail}`} {...row} />),
          )}
        </div>
      </div>
    </Sample>
  );
}

import { inWords, wishFields } from "../diary/fields";
import { offerClasses } from "../diary/offer-classes";
import { passOnUnpayable } from "../diary/unpayable";
import { readWish } from "../diary/wish";
import { defineSkill } from "../skill";

export default defineSkill({
  name: "show_classes",
  description:
    "Show the timetable of classes, with their teachers and seats left: all of them, one class, or one day. Name only the times that this returns.",
  input: wishFields,

  take: ({ intent, text }) => (intent === "classes" ? { service: text } : null),

  async run(turn, input) {
    const words = inWords({ service: "the timetable of classes", ...input });
    const passedOn = await passOnUnpayable(turn, words);
    if (passedOn) return passedOn;
    const wish = await readWish(turn, words);
    return wish.services.some(({ seats }) => seats) ? offerClasses(turn, wish) : null;
  },
});

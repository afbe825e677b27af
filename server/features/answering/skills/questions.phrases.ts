import { definePhrases } from "../understand/phrases";

// Plain questions that sound like a request for something else. All others need no example.
export default definePhrases({
  question: {
    examples: `what is your cancellation policy | what happens if I cancel late | is there a fee for cancelling | can I get a refund if I cancel
      | how much notice do I need to give to reschedule | what if I need to change my appointment | what happens if I miss my appointment
      | do I need to book in advance | do you take walk-ins | can I walk in without booking | can I just turn up | do I need an appointment | how far ahead can I book | do you take reservations
      | how long does an appointment take | how much is an appointment | what should I bring to my appointment
      | what happens at the first session | how do I prepare for my visit | can I bring a friend to my appointment | what happens after I book
      | what if I'm late | can I check out late | what time is check-in | can we check in on friday | can I drop my bags off on friday | can I arrive early | when is breakfast served | what time does the class start
      | when is the next workshop | how much is it for two people on friday | is parking free on friday | is there somewhere to park | where can I park
      | do you deliver | how long does delivery take | how much is shipping | is there a minimum order | how do I place an order | can I return an item
      | do you give refunds | do you offer a money-back guarantee | can I get an invoice | can I pay by card | do you offer massages | do you sell gift vouchers
      | what services do you offer | is the room available with a view | is wifi available | do you have a restaurant | is the gym free to use
      | does it hurt | are there any side effects | is it safe if I have allergies | my daughter is allergic to dairy, can she eat it | I have asthma and a bad knee, is that a problem | do you treat back pain | do you do emergency call-outs | can I smoke
      | what do I do in an emergency | do you repair broken screens | who will I be seeing | do your staff speak Spanish | is there a front desk or concierge
      | is it noisy | is it good for groups | do you take group bookings | a question about a group booking | can I bring my dog | I left something behind | do you do home visits | are sessions online | where is the toilet
      | do I need a test first | can I use the pool on friday | is there a discount | how can I get extra towels | is there a waiting list
      | what should I wear to the class | is the class suitable for beginners | how do I leave your mailing list | are your staff qualified | is there a weekly rate | how much is a membership | what does the membership include | do you have memberships | can members cancel at any time
      | how many sessions will I need | how many sessions are in the course | how many people are in a class | do you take credit cards | do I get my deposit back when I return the bike`,
    keywords: {
      en: `policy | what happens | what if | how much | price* | cost* | fee | fees | rate | rates | quote | how long | do i need | do i have to | how far | in advance | do you offer
        | cancel* policy my | cancel* fee my | what happens if my | what if my i | how much my | how long my | do i need an appointment | do i need to book`,
      es: "política | qué pasa si | cuánto cuesta | precio* | hace falta reservar | necesario reservar | cuánto dura | cuánto cuesta una cita",
      fr: "politique | conditions annulation | que se passe | combien | faut il réserver | prix | combien coûte un rendez vous",
      de: "was passiert wenn | kostet | preis* | muss man buchen | brauche ich einen termin | wie lange dauert | was kostet termin",
      pt: "política | que acontece se | quanto custa | preço* | quanto tempo | quanto custa uma consulta",
      hi: "नीति | कीमत | कितना समय लगता",
      ar: "سياسة | سعر | كم تكلفة | ماذا يحدث",
    },
  },
});

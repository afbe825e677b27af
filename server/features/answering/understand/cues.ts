// The words that mark a wish about the diary, in all seven languages. They are patterns over folded
// text, in which "*" ends a word in any way and "~" stands for up to four words.
import { respell } from "@/server/features/language/respell";
import { anyOf, fold } from "@/server/features/language/words";

const LIST =
  anyOf(`wait(?:ing)?[ -]?lists? | (?:cancell?ation|standby|reserve) list | lista de espera
  | fila de espera | liste d'attente | warteliste | (?:वेटिंग|वेट) ?लिस्ट | प्रतीक्षा सूची | [بل]?قائمة (?:ال)?انتظار`);

const CUES = {
  anyone: `any ?(?:one|body)(?! (?:there|here)) | who ?ever | either(?: of them| one)? | no preference
    | any (?:of them|stylist|barber|therapist|staff) | (?:don'?t|do not) (?:mind|care)(?: who)? | doesn'?t matter(?: who)? | not (?:fussed|bothered|fussy)
    | cualquiera | quien sea | (?:me )?da igual | n'importe qui | peu importe | egal(?: wer| bei wem)? | qualquer (?:uma?|pessoa) | tanto faz
    | कोई भी | किसी के (?:भी )?साथ | أي (?:شخص|أحد) | لا يهم*`,
  another: `some ?(?:one|body) (?:else|different) | any ?(?:one|body) else | otra persona | quelqu'un d'autre | jemand* ander* | outra pessoa | किसी और | شخص آخر`,
  who: `who(?:'?s)? | which (?:of your? )?(?:stylists?|barbers?|therapists?|staff|person|people|teachers?|instructors?)
    | quien* | qui | wer | wem | quem | कौन(?! (?:सी|सा|से)) | ^من`,
  team: `staff | team | stylists? | barbers? | therapists? | teachers? | instructors? | trainers? | equipo | equipe`,
  works: `works? | working | (?:in|on|around)(?= (?:on |this |next )?(?:\\w+days?|tomorrow|tmrw?|weekends?)| ?\\?|$)
    | trabaja* | travaille* | arbeite* | trabalha* | काम | [يت]عمل*`,
  offers: `(?:do|does|can) ~ (?:do|offer|teach) | does | offers? | services | speciali[sz]* | hace | ofrece | fait | propose | macht | bietet | faz | oferece | करत[ाीे] | [يت]قدم`,
  teaches: `teach* | taught | takes? | taking | runs? | leads? | leading | imparte | ensena | da | enseigne | donne | anime | unterrichtet | leitet | gibt | ensina | सिखात* | [يت]در[سب]`,
  class: `class(?:es)? | time ?table | clases? | cours | kurs(?:e|en|plan)? | aulas? | क्लास* | कक्षा* | (?:ال)?(?:حصص|حصة|دروس)`,
  timetable: `when(?:'?s)? | what (?:times?|days?) | which days? | time ?table | schedule | (?:what|which|any|your|the|have|run|do) ~ classes
    | cuando | horarios? | (?:que|hay|teneis|tienen) clases | quand | quels cours | planning | wann | welche kurse | kursplan | quando | (?:que|quais|tem) ~ aulas
    | कब | कौन (?:सी|से) | متى | جدول | ما ~ (?:الحصص|الدروس)`,
  space: `spaces? | spots? | room | seats? | places? | full | free | availab* | slots? | openings? | plazas? | sitio | libres? | huecos? | disponi* | dispo | complet
    | platze? | frei | zeit | vagas? | livres? | lugar* | जगह | सीट* | खाली | उपलब्ध | फ्री | مكان | أماكن | مقاعد | متاح*`,
  book: `book* | reserv* | sign ~ up | put ~ down | join | enrol* | appointments? | appt | apunta* | cita | inscri* | rendez.vous | rdv | buchen | anmelden | termin | marcar | agendar | बुक* | أ?حجز | موعد*`,
  several: `(?:[2-9]|two|three|four|five|six) (?:places|seats|spots|spaces|people|persons|of us) | both of us | (?:me|myself) and (?:my|a) \\w+(?: both)? | my \\w+ and (?:i|me)(?: both)?
    | (?:[2-9]|dos|tres|deux|trois|zwei|drei|duas) (?:plazas|personas|places|personnes|platze|personen|vagas|pessoas) | दो (?:लोग*|सीट*) | ل?شخصين | مقعدين`,
  appointment: `appointments? | appt | cita | rendez.vous | rdv | अपॉइंटमेंट`,
  also: `too | as well | also | add | ^(?:and|plus) an? | tambien | aussi | auch | dazu | tambem | भी | أيضا`,
  next: `next (?:one|date|class) | siguiente | suivant | nachste[nr]? | seguinte | अगल[ाी] | التالي*`,
  waitlist: LIST,
  theList: `(?:on|onto|off|from|in|to|join|leave) the (?:list|queue)(?! of)`,
  addMe: `(?:add|put) (?:me|us)(?: on)?(?: it)?(?:,? (?:please|pls|then))?[.!?]?$`,
  yes: `^(?:yes|yeah|yep|sure|si|oui|ja|sim|हां|نعم)(?:,? (?:please|pls|por favor|bitte|gerne?))?[.!]?$ | ^(?:ok,? )?(?:please do|go on then)[.!]?$`,
  notify: `(?:let me know|(?:tell|notify|text|e-?mail|message|call|contact|ping|alert) me|be (?:told|notified)) (?:if|when|should|of) ~ (?:comes? up|opens?(?: up)?|frees? up|(?:becomes?|is|comes?) (?:free|available)|cancel*|drops? out|a (?:space|spot|slot|place))
    | avis* ~ (?:libera*|hueco|cancela*|vaga*|plaza) | preven* ~ (?:libere*|desist*|annul*) | bescheid ~ (?:frei|absagt) | (?:जगह|स्लॉट) ~ तो ~ बता* | (?:أخبر|أبلغ)* ~ (?:توفر|شغر)*`,
  leave: `off | remove* | leave | delete | cancel | no longer | any ?more | quit* | sacame | borra* | salir | retir* | enlev* | streich* | entfern* | von der | sair | tir[ae]* | हटा* | احذف* | أزل* | إزالة`,
  position: `where (?:am i|i am|are we) | am i | are we | my (?:place|position|spot|number) | position | how (?:far|many) | what number
    | puesto | posicion | estoy | suis.je | ou en | wo stehe | bin ich | posicao | estou | नंबर | कहां | ترتيبي | دوري | أين أنا`,
  weekly: `(?:every|each) (?:week|(?:mon|tues?|wed(?:nes)?|thurs?|fri|sat(?:ur)?|sun)(?:day)?) | weekly | recurring | repeat (?:booking|appointment)s? | (?:regular|standing) (?:slot|booking|appointment)
    | cada semana | todas [la]+s semanas | (?:todos los|cada) (?=lunes|martes|miercoles|jueves|viernes|sabado|domingo)* | semanal* | chaque semaine | toutes les semaines
    | (?:chaque|tous les) (?=lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)* | jede woche | jeden (?:\\w+tag|mittwoch) | wochentlich | toda semana | हर (?:हफ्ते|सप्ताह|*वार) | كل أسبوع | أسبوعيا`,
  weeks: `(?:for|durante|por|pendant|fur) (?:the next )?\\w+ (?:weeks|semanas|semaines|wochen)`,
  otherRhythm: `(?:every|each) (?:other \\w+|(?:second|[2-9]|two|three|four|five|six) weeks?|fortnight|month) | fortnightly | cada (?:dos|[2-9]) semanas
    | toutes les (?:deux|[2-9]) semaines | alle (?:zwei|[2-9]) wochen | a cada (?:duas|[2-9]) semanas`,
  whatIsOn: `what(?: else)?(?:'?s| is| have you got| do you have) on | the \\d[\\d:.]{0,4} ?(?:[ap]m|o'?clock) ~ (?:full|spaces?|spots?)`,
  thatPerson: `she | he | her | him`,
  wants: `i(?: want| need|'?d like| would like) | (?:can|could) i (?:get|have) | quiero | quisiera | queria | je (?:veux|voudrais) | mochte | hatte gerne? | quero | gostaria`,
  neverMind: `never ?mind | nvm | ^(?:no,? |actually,? )?cancel (?:it|that|this)(?: please)?[.!]?$ | forget (?:about )?(?:it|that) | (?:leave|scrap|scratch) (?:it|that) | don'?t (?:bother|worry) | changed my mind | no thanks? | no thank you | not now
    | olvidalo | dejalo | no importa | laisse[zr]? tomber | tant pis | vergiss es | vergessen sie es | doch nicht | schon gut | esquece | deixa (?:pra|para) la | रहने (?:दो|दें|दीजिए) | छोड़ो | لا عليك | انس* الأمر`,
  cancelAll: `(?:cancel|stop|end) (?:all|the rest) ~ (?:sessions|classes|lessons|appointments|bookings|dates) | (?:cancel|stop|end) my (?:weekly|recurring|regular|future)`,
  ofOwn: `^(?:is|was) my | ^i(?: have|'?ve got) an? | (?:can'?t|cannot|won'?t) (?:make|come to) (?:my|our) | (?:move|change|switch) (?:my|our)(?! mind)`,
  past: `^(?:i|we) (?:had|went|came|saw)`,
  cancel: `cancel* | resched* | anular | annul* | absag* | stornier* | desmarc* | रद्द | إلغاء`,
  length: `how long | duration | cuanto (?:tiempo )?dura | combien de temps | wie lange | quanto tempo | कितना समय | كم (?:مدة|يستغرق)`,
  cheaper: `cheaper | cheapest | dearer | expensive | charges?`,
  /** What no record of the diary answers. */
  elsewhere: `where(?:'?s)? | why | do i (?:need|have) | donde | wo | onde | कहां | أين`,
};
export type Cue = keyof typeof CUES;

const LETTER = String.raw`[\p{L}\p{M}]`;
const PATTERNS = Object.entries(CUES).map(([cue, phrases]) => {
  const any = fold(anyOf(phrases))
    .replaceAll("*", `${LETTER}*`)
    .replaceAll(" ~ ", String.raw`,? (?:\S+ ){0,4}?`);
  return [cue as Cue, new RegExp(`(?<!${LETTER})${any}(?!${LETTER})`, "gu")] as const;
});

const OFTEN_MISTYPED = ["waiting", "waitlist", "available", "anyone", "classes", "timetable"];

/** With slips mended in the services' titles and in the commonest cues. */
export const asMeant = (text: string, services: { title: string }[]) =>
  respell(text, [...services.map(({ title }) => title), ...OFTEN_MISTYPED]);

export function readCues(text: string) {
  const folded = fold(text).replace(/\s+/g, " ").trim();
  const found = new Map(PATTERNS.map(([cue, pattern]) => [cue, folded.match(pattern) ?? []]));
  return {
    has: (...cues: Cue[]) => cues.some((cue) => found.get(cue)?.length),
    /** The words that these cues were found in. */
    wordsOf: (...cues: Cue[]) => cues.flatMap((cue) => found.get(cue) ?? []).join(" "),
  };
}

// Ours, since general detectors need a sentence or two, and a visitor types three words.
import { plainWordsOf, wordSet } from "./words";

export const LANGUAGES = ["en", "es", "fr", "de", "pt", "hi", "ar"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words that any question may have, whatever it is about. */
export const FUNCTION_WORDS: Record<Language, Set<string>> = {
  en: wordSet(`a about actually after again all also am an and any anybody anyone anything anyway
    anywhere are aren around as at be because been before being both btw but by can cannot cant could
    couldn d did didn do does doesn doesnt doing don dont each either else ever for from get gets
    getting got guys had has have having he hello her here hers hey hi him his how i id if ill im in
    into is isn it its ive just know let lets like ll m may maybe me might mine much must my need
    needed needs no not of oh ok okay on one ones or our ours please pls plz r re really s shall she
    should so some somebody someone something somewhere still such t tell than thanks that thats the
    their them then there theres these they this those though to too u up ur us ve very want wanted
    was we were what whats when where wheres whether which while who whom whose why will with wondering
    would y ya yeah yes yet you your youre yours`),
  es: wordSet(`a al algo algun alguna alguno como con cual cuales cuando cuanta cuantas cuanto cuantos
    de del donde el ella ellos en entre era es esa ese eso esta estais estamos estan estas este esto estoy
    favor fue fueron gustaria ha habia haceis hacen haces han hay he la las le les lo los mas me mi
    mis muy necesito no nos o ofreceis ofrecen os para pero podeis podria por puede pueden puedes puedo
    q que quien quienes quiero quisiera saber se ser si sin sobre son soy su sus tambien te teneis tengo
    tiene tienen tienes tu tus un una unas unos usted ustedes vuestra vuestras vuestro vuestros y ya yo`),
  fr: wordSet(`a ai aimerais as au aussi aux avec avez besoin c ce ces cet cette chez comment d dans de
    des dois du elle en est et etes etre faire fait faites faut il ils j je l la le les leur m ma mais
    me mes moi mon n ne nous on ont ou par pas peut peux plait possible pour pourquoi pouvez proposez
    puis qu quand que quel quelle quelles quels qui quoi s sa savoir se ses si sommes son sont suis sur svp t
    ta te ton tu un une veux vos votre voudrais vous y`),
  de: wordSet(`aber als am an auch auf aus bei bekomme bieten bietet bin bist bitte brauche da darf das
    dass dem den denn der des die diese dieser du ein eine einem einen einer eines er es etwas euch
    euer eure eurem euren fur gern gerne gibt habe haben habt hat hatte ich ihnen ihr ihre ihren im in
    ist kann kannst konnen konnt mal man mein meine meinem meinen meiner mich mir mit mochte muss nach
    nicht noch oder seid sich sie sind so uber um und uns viel viele vom von wann war waren warum was
    welche welchem welchen welcher welches wer werden wie will wir wird wo wurde wurden zu zum zur`),
  pt: wordSet(`a algum alguma ao aos as com como da das de do dos e ela ele em essa esse esta estamos estao este
    estou eu favor faz fazem foi gostaria ha isso ja mais mas me meu meus minha minhas muito na nao nas
    no nos o oferecem onde os ou para pela pelo pode podem por posso pra preciso quais qual quando
    quantas quanto quantos q que quem queria quero saber sao se sem ser seu seus sobre sou sua suas tambem
    tem tenho um uma vc vcs voce voces vosso vossa`),
  hi: wordSet(`आप आपका आपकी आपके इस उस एक और कब कर करता करते करना करने कहां का कि किया किस किसने किसे
    कितना कितनी कितने की कुछ कृपया के कैसे को कोई कौन क्या क्यों गई गया गए चाहता चाहती चाहिए जाता जो तक तो
    था थी थे ने पर पास बताइए बताएं भी मुझे में मेरा मेरी मेरे मैं यह यहां या लिए वह सकता सकती सकते सा सी से हम
    हुआ हुई हूं है हैं हो होता होती`),
  ar: wordSet(`أريد أن أنا أو أي أين إلى التي الذي بعد تم ذلك على عن عند عندكم فضلك في كان كانت كم كيف لا
    لدي لديكم لماذا لو ما ماذا متى مع ممكن من هذا هذه هل هناك هو هي و يا يمكن يمكنني يوجد توجد`),
};

/** Other words that give a short message's language away. */
const TELLTALES: Record<Language, Set<string>> = {
  // The second line is also grammar in another language.
  en: wordSet(`address appointment book booking bye cancel cheers close cost hours open order phone price
    bin comment con den die dos eh em era ha hat ma man mal para pour sin son ton um war
    sorry thank today tomorrow monday tuesday wednesday thursday friday saturday sunday morning`),
  es: wordSet(`abierto abren adios ayuda buenas buenos cancelar cita cuesta direccion gracias hablar hola
    horario hoy manana pedido precio precios reserva reservar telefono lunes martes miercoles jueves viernes`),
  fr: wordSet(`adresse annuler aujourd bonjour bonne bonsoir combien commande demain desole horaires merci
    ouvert prix rdv rendez reserver revoir salut tarifs lundi mardi mercredi jeudi vendredi samedi dimanche`),
  de: wordSet(`absagen adresse bestellung buchen dank danke geoffnet guten hallo heute kostet morgen offen
    offnungszeiten preise termin tschuss uhr montag dienstag mittwoch donnerstag freitag samstag sonntag`),
  pt: wordSet(`aberto agendar amanha boa bom cancelar custa endereco falar feira funcionamento hoje horario marcar obrigada
    obrigado oi ola pedido preco precos reserva reservar tchau telefone`),
  hi: new Set(),
  ar: new Set(),
};

const OWN_LETTERS: Partial<Record<Language, RegExp>> = {
  es: /[¿¡ñ]/,
  fr: /[œèù]|ée\b|\b(?:[jlcn]|qu)['’]\p{L}/iu,
  de: /[ßäö]/,
  pt: /[ãõ]|\sàs \d/,
};
const SCRIPTS = { hi: /\p{sc=Devanagari}/gu, ar: /\p{sc=Arabic}/gu };
const ADDRESSES = /(?<!\S)[^\s@]+@\S+|https?:\S+|www\.\S+/g;

const knows = (language: Language, word: string) =>
  FUNCTION_WORDS[language].has(word) || TELLTALES[language].has(word);

/** The text's language, or nothing if it doesn't show. A word that two languages have counts half. */
export function detectLanguage(typed: string): Language | undefined {
  const text = typed.replace(ADDRESSES, " ");
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const byScript = (["hi", "ar"] as const).find(
    (language) => (text.match(SCRIPTS[language])?.length ?? 0) > letters / 4,
  );
  if (byScript) return byScript;

  const scores = new Map(LANGUAGES.map((each) => [each, OWN_LETTERS[each]?.test(text) ? 1 : 0]));
  for (const word of plainWordsOf(text)) {
    const having = word.length > 1 ? LANGUAGES.filter((each) => knows(each, word)) : [];
    for (const each of having) scores.set(each, (scores.get(each) ?? 0) + 1 / having.length);
  }
  const [first, second] = [...scores].sort(([, a], [, b]) => b - a);
  return first && second && first[1] >= 0.95 && first[1] - second[1] >= 0.5 ? first[0] : undefined;
}

/** Below this share of its function words, a text is in a neighbour of the language, such as Italian. */
const OWN_SHARE = 0.2;

/** For a business's own text, which may be in a language that we don't speak. */
export function languageOfPage(text: string) {
  const language = detectLanguage(text);
  if (!language) return undefined;
  const words = plainWordsOf(text).filter((word) => /^\p{L}./u.test(word));
  const own = words.filter((word) => knows(language, word));
  return own.length >= OWN_SHARE * words.length ? language : undefined;
}

/** `tag` is such as "pt" or "pt-BR". One that we don't speak gets English. */
export const languageOfTag = (tag: string): Language =>
  LANGUAGES.find((each) => each === tag.toLowerCase().replace(/-.*/, "")) ?? "en";

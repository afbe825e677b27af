import { definePhrases } from "../understand/phrases";

// A clause is taken only if it has no telling word that these phrases lack.
export default definePhrases({
  hours: {
    examples: `what are your opening hours | when are you open | are you open on friday | what time do you close | when do you open on friday
      | are you open right now | are you still open | how late are you open | are you closed on friday | business hours | what days do you work
      | when does the shop shut | opening times | until when is the salon open | how early does the store open | hours of operation
      | is the studio open at the moment | when is the clinic or office open | what time do you finish on friday`,
    keywords: {
      en: "open | opening hours | opening time* | opens | hours your | close time | close when | closing | closed | shut | close on",
      es: "horario* | abr* | abiert* | cierr* | cerr* | hasta hora cierr* | días abr* | tienda abr*",
      fr: "horaires | ouvert* | ouvr* | ferm* | heure* ouv* | jusqu heure* ferm* | jours ouv* | magasin ouv*",
      de: "öffnungszeiten | geöffnet | offen | öffne* | geschlossen | schließ* | habt auf | haben auf | macht zu wann | lange geöffnet | laden offen",
      pt: "horário* | abert* | abre* | fech* | horário funcionamento | horas abre* | funciona* dias | loja abre*",
      hi: "खुल* | बंद | समय खुल* | बजे खुल* | दुकान खुल* | खुल* रह*",
      ar: "مفتوح* | تفتح* | تغلق* | مغلق* | ساعات العمل | أوقات العمل | مواعيد العمل | الدوام | أنتم مفتوح* | المحل يفتح",
    },
  },
  address: {
    examples: `what is your address | where are you | where are you located | where is the shop | how do I find you | whereabouts are you
      | what's your postcode | where are you based | directions please | what street is the salon on | your location | how do I get to you
      | send me the full address of the studio, store, office or clinic | zip code`,
    keywords: {
      en: "address | where are you | where r u | located | location | postcode | whereabouts | based where | directions | find you",
      es: "dirección | dónde estás | dónde estáis | dónde están | dónde queda* | ubicación | ubicad* | dónde encuentra* | cómo llego | dónde tienda",
      fr: "adresse | où êtes | où situé* | où trouve* | comment venir | où magasin",
      de: "adresse | anschrift | wo seid | wo sind sie | wo finde* | wo befinde* | standort | wo laden | lautet adresse",
      pt: "endereço | morada | onde fica* | onde estão | localização | onde loja",
      hi: "पता क्या | आपका पता | कहां स्थित | आप कहां | दुकान कहां | लोकेशन",
      ar: "عنوانكم | العنوان | موقعكم | أين أنتم | أين تقع* | أين المحل",
    },
  },
  phone: {
    examples: `what is your phone number | can I have your number | is there a number I can ring | how can I call you | telephone number please | phone | your phone
      | what's the best contact number | how do I contact you | how can I get in touch or reach you | do you have a mobile`,
    keywords: {
      en: "phone number | your number | ur number | telephone | contact number | call you | ring you | contact you",
      es: "teléfono | tu número | vuestro número | su número | número contacto",
      fr: "téléphone | votre numéro | vous joindre",
      de: "telefonnummer | telefon | rufnummer | eure nummer | ihre nummer | lautet nummer",
      pt: "telefone | seu número | número contato",
      hi: "फोन नंबर | आपका नंबर | संपर्क नंबर",
      ar: "رقم الهاتف | رقمكم | رقم هاتفكم | رقم التواصل",
    },
  },
  email: {
    examples: `what is your email address | do you have an email | where can I email you | what's the best e-mail to write to | can I send you an email | contact email`,
    keywords: {
      en: "your email | ur email | email address | your e mail | e mail address | email you",
      es: "correo | email | dirección correo electrónico",
      fr: "mail | email | courriel | adresse e mail | adresse mail",
      de: "mail | email | e mail adresse | mailadresse",
      pt: "email | e mail | endereço email",
      hi: "ईमेल | आपका ईमेल पता",
      ar: "بريدكم | البريد الإلكتروني | بريدكم الإلكتروني | ايميلكم",
    },
  },
});

/** What people ask before they sign up. The manual is written for those who already have. */
export const BUYERS_QUESTIONS: Record<string, string> = {
  "Is it free to use?":
    "You can start for free, with no card. The Pricing page shows whether this server has paid plans too.",
  "What does this product do?":
    "It gives your business a chat agent that answers visitors, takes their details, books meetings and sells.",
  "How do I sign up and get started?":
    "Choose Launch AI FrontDesk and sign in with your email address. To try it first, open All Links and paste a link to your site.",
  "Do I need to know how to code?": "No. Everything is set up in the dashboard.",
  "Do you support Stripe or Razorpay?":
    "Yes, both. Connect your own account, and visitors pay by card from the chat.",
  "Does it work with Google Calendar or Outlook?":
    "Yes, and with Zoho. Times when you are busy are not offered, and new bookings appear in your calendar.",
  "Which languages does it speak?":
    "Its page comes in English, Spanish, French, German, Portuguese, Hindi and Arabic. With a language model it replies in other languages too; without one it understands English best.",
  "Which AI model does it use?":
    "Gemini, or any model with an OpenAI-compatible API, such as one in Ollama. It also works with none, by quoting your own pages, which is what I am doing.",
  "Can it make things up or give wrong answers?":
    "Any agent can be wrong. This one answers from your own words and says when it doesn't know. You can read every chat and correct any reply.",
  "Can I self-host it on my own server?":
    "Yes. It is open source under the MIT licence, and runs with Node.js or Docker.",
  "Can I invite teammates?":
    "Yes. Invite people by email as admins or members, and share one inbox with them.",
  "Is it GDPR compliant?":
    "It has the tools that the GDPR calls for: export, erasure, a retention period and consent before tracking. It holds no certificate, and compliance also depends on how you use it.",
  "Can I upload a PDF or other files?":
    "Yes: PDF, Word, Excel, CSV and text files. Drop them on the Brain page.",
  "What products can I sell?":
    "Physical products, digital downloads, services and event tickets, free or paid.",
  "Can I change its colours, logo and tone of voice?":
    "Yes. Choose its name, logo, colour, voice, welcome and suggested questions, with a live preview.",
  "Does it connect to my CRM or Zapier?":
    "Webhooks send new leads, bookings and orders to any tool that accepts them. There is also an API, and leads export as CSV.",
  "Does it reply on WhatsApp, Instagram or Messenger?":
    "No. It chats on its own page and on your website. You can link to it from any profile, and its page can show your WhatsApp number.",
  "Is there a mobile app?":
    "The dashboard works on a phone. Add it to your home screen to get notifications there.",
};

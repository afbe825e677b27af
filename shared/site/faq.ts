/** Suggested by the agent that chats on the landing page. */
export const GUIDE_PROMPTS = [
  "Can it book meetings?",
  "How do I get paid?",
  "What can it learn from?",
  "Can I take over a chat?",
];

/** Shown on the landing page, and known to the agent that chats there. */
export const frequentQuestions = (isBillingOn: boolean) => [
  {
    question: "What is AI FrontDesk?",
    answer:
      "A chat agent for your business, with a page of its own. It answers visitors from your own pages and files, takes their details, books meetings, sells your products and calls you in when a person is needed.",
  },
  {
    question: "How long does it take to set up?",
    answer:
      "Give it your Linktree, your LinkedIn profile or your website and you can chat with a first draft in about a minute. Add your hours, products and payments whenever you are ready. There is nothing to code.",
  },
  {
    question: "What can it learn from?",
    answer:
      "Web pages and whole sites, PDF, Word and Excel files, Google Sheets, videos and anything you type. The browser extension also saves pages that only you can open.",
  },
  {
    question: "What happens when it doesn't know the answer?",
    answer:
      "It says so, offers to take the visitor's email address and tells you. Answer the question once and it knows for next time.",
  },
  {
    question: "Can I take over a chat?",
    answer:
      "Yes. Reply from the dashboard, your phone or your browser's side panel, and the agent steps back until you hand the chat over again.",
  },
  {
    question: "Can it book meetings?",
    answer:
      "Yes. It offers your free times in the visitor's time zone, checks your Google, Microsoft or Zoho calendar for clashes, and sends confirmations and reminders.",
  },
  {
    question: "How do I get paid?",
    answer:
      "Visitors pay by card through your own Stripe or Razorpay account, or in stablecoins to your own wallet. Card numbers never reach AI FrontDesk.",
  },
  {
    question: "Can I put it on my own website?",
    answer:
      "Yes. Paste one line of code to add a chat bubble to any site, share your agent's link or QR code, or serve its page at your own domain.",
  },
  {
    question: "How much does it cost?",
    answer: isBillingOn
      ? "There is a free plan. Paid plans have higher limits and more features, and the Pricing page lists each one."
      : "Nothing. This server has no paid plans, and no limit on agents, team members or credits.",
  },
  {
    question: "How is personal data handled?",
    answer:
      "You can export or erase everything held about one person, and choose how long chats are kept. Marketing pixels load only after a visitor agrees. These tools help you meet the GDPR; no software can do that for you alone.",
  },
];

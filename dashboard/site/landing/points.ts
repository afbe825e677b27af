import {
  BellRing,
  BookOpen,
  Briefcase,
  CalendarCheck,
  Clock,
  Compass,
  CreditCard,
  Download,
  EyeOff,
  Globe,
  GraduationCap,
  KeyRound,
  Link2,
  MessageCircle,
  Palette,
  PanelRight,
  Quote,
  Scale,
  ShoppingBag,
  Sparkles,
  Store,
  Timer,
  UserPlus,
} from "lucide-react";
import type { Point } from "../parts";

export const FEATURES: Point[] = [
  {
    icon: MessageCircle,
    title: "Answers with sources",
    text: "Replies come from your own pages and files, and you can see which.",
  },
  {
    icon: UserPlus,
    title: "Leads, qualified",
    text: "It asks your questions, keeps one record for each person and flags the keen ones.",
  },
  {
    icon: CalendarCheck,
    title: "Booking in the chat",
    text: "Real free times in the visitor's zone, with reminders and rescheduling.",
  },
  {
    icon: CreditCard,
    title: "Payments",
    text: "Sell products, downloads, services and events, by card or stablecoin.",
  },
  {
    icon: PanelRight,
    title: "An inbox in your browser",
    text: "Reply from the extension's side panel without leaving the page you're on.",
  },
  {
    icon: Globe,
    title: "Wherever people find you",
    text: "A link for your bio, a bubble on your site, WhatsApp, Instagram, text messages and mail.",
  },
];

export const AUDIENCES: (Point & { asked: string })[] = [
  {
    icon: Palette,
    title: "Creators",
    asked: "Where can I get your presets?",
    text: "Give your bio link a voice, and sell downloads from it.",
  },
  {
    icon: Compass,
    title: "Coaches",
    asked: "Could we have an intro call?",
    text: "Explain your programme and fill your diary between sessions.",
  },
  {
    icon: Briefcase,
    title: "Consultants",
    asked: "Do you work with small teams?",
    text: "Learn the budget and the timing before the first meeting.",
  },
  {
    icon: ShoppingBag,
    title: "Digital sellers",
    asked: "What's in the template pack?",
    text: "Settle the last doubt, take the payment and deliver the file.",
  },
  {
    icon: GraduationCap,
    title: "Educators",
    asked: "Is this right for a beginner?",
    text: "Match students to a course and sell the seats.",
  },
  {
    icon: Store,
    title: "Local businesses",
    asked: "Are you open on Sunday?",
    text: "Cover hours, prices and appointments while you serve.",
  },
];

export const REASONS: Point[] = [
  {
    icon: Clock,
    title: "It replies now",
    text: "People get an answer while they are still interested, at any hour.",
  },
  {
    icon: Link2,
    title: "One conversation",
    text: "From question to payment, there is no other site to get lost on.",
  },
  {
    icon: Quote,
    title: "It sticks to your words",
    text: "When your pages don't say, it admits that and asks you.",
  },
  {
    icon: BellRing,
    title: "It knows when to call you",
    text: "A request for a person reaches your desktop, phone or mail.",
  },
  {
    icon: BookOpen,
    title: "It learns as you reply",
    text: "Save an answer once, and the next visitor gets it straight away.",
  },
  {
    icon: Sparkles,
    title: "It sounds like you",
    text: "Choose its voice, colours, welcome and language.",
  },
];

export const SAFEGUARDS: Point[] = [
  {
    icon: Download,
    title: "Export and erasure",
    text: "Hand over or erase all that you hold about one person.",
  },
  { icon: Timer, title: "Retention you choose", text: "Old chats are deleted on your schedule." },
  {
    icon: EyeOff,
    title: "Consent before tracking",
    text: "No pixel loads until a visitor agrees to it.",
  },
  {
    icon: KeyRound,
    title: "No passwords to leak",
    text: "Sign-in needs none, and keys to your other tools are stored encrypted.",
  },
  {
    icon: CreditCard,
    title: "Cards stay with the provider",
    text: "Stripe or Razorpay takes the number. We never see it.",
  },
  { icon: Scale, title: "Open source", text: "Read the code, or run it on a server of your own." },
];

import type { Agent, Personality } from "./contracts/agents";

interface Voice {
  title: string;
  /** Shown to the owner, and given to the model. */
  traits: string[];
  greet: (business: string) => string;
}

export const VOICES: Record<Personality, Voice> = {
  friend: {
    title: "Friend",
    traits: ["Warm", "Casual", "Encouraging"],
    greet: (business) => `Hi! I'm the AI agent for ${business}. What would you like to know?`,
  },
  concierge: {
    title: "Concierge",
    traits: ["Courteous", "Attentive", "Polished"],
    greet: (business) => `Welcome. I'm the AI agent for ${business}. How may I be of service?`,
  },
  coach: {
    title: "Coach",
    traits: ["Motivating", "Direct", "Practical"],
    greet: (business) => `Good to see you! I'm the AI agent for ${business}. What's your goal?`,
  },
  professional: {
    title: "Professional",
    traits: ["Formal", "Precise", "Brief"],
    greet: (business) => `Hello. I am the AI agent for ${business}. How can I help you?`,
  },
  gen_z: {
    title: "Gen Z",
    traits: ["Playful", "Informal", "Upbeat"],
    greet: (business) => `Hey hey! I'm the AI agent for ${business}. What's up?`,
  },
  techie: {
    title: "Techie",
    traits: ["Exact", "Curious", "Structured"],
    greet: (business) => `Hi. I'm the AI agent for ${business}. What shall we figure out?`,
  },
};

/** The first bubble of the chat: the owner's own, or else the voice's greeting. */
export const welcomeOf = (agent: Pick<Agent, "name" | "welcomeMessage" | "personalityType">) =>
  agent.welcomeMessage.trim() || VOICES[agent.personalityType.name].greet(agent.name);

import { keepPayable } from "@/server/features/payments/methods";
import { findDiary } from "@/server/features/scheduling/diary/diary";
import { listEventTypes } from "@/server/features/scheduling/diary/event-types";
import type { Turn } from "../turn";

async function read({ platform: { db }, agent }: Turn) {
  const eventTypes = await listEventTypes(db, agent.id);
  const isOpen = eventTypes.length > 0 && (await findDiary(db, agent.id))?.isActive;
  const all = isOpen ? eventTypes : [];
  return { all, bookable: await keepPayable(db, agent.teamId, all) };
}

const menus = new WeakMap<Turn, ReturnType<typeof read>>();

/** `all` includes those that there is no way to pay for yet. It is read once in a turn. */
export function readMenu(turn: Turn) {
  const reading = menus.get(turn) ?? read(turn);
  menus.set(turn, reading);
  return reading;
}

/** What can be booked now. */
export const readServices = async (turn: Turn) => (await readMenu(turn)).bookable;

import { atom } from "jotai";

export type Milestone = "created";

/** Set it to have the shell show that milestone's popup, over whichever screen comes next. */
export const milestoneAtom = atom<Milestone | null>(null);

import { AppError } from "@/shared/contracts/errors";

export interface FileText {
  /** Markdown. */
  textContent: string;
  /** What was left out, and why. */
  notice?: string;
  hasScannedPages?: boolean;
  /** A workbook's visible tabs, when only the first was read. */
  tabNames?: string[];
}

export const unreadable = (reason: string) => new AppError(400, "file_unreadable", reason);

export const damaged = (what: string) =>
  unreadable(`This ${what} is damaged or incomplete. Save or download it again.`);

export const locked = () =>
  unreadable("This file is locked with a password. Save a copy without one, and add that.");

export const leftOutNotice = (leftOut: Set<string>) =>
  leftOut.size > 0 ? `Left out: ${[...leftOut].join(", ")}.` : undefined;

export const isHeic = (opening: string) => /^.{4}ftyp(?:he[iv][cx]|mif1)/s.test(opening);

export const heicPhoto = () =>
  unreadable("We can't open a HEIC photo. Save it as JPEG, or take a screenshot of it.");

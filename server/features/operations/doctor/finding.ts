import type { Finding } from "@/shared/contracts/operations";

export type Verdict = Omit<Finding, "subject">;

export const fine = (detail: string): Verdict => ({ status: "fine", detail });
export const warning = (detail: string): Verdict => ({ status: "warning", detail });
export const broken = (detail: string): Verdict => ({ status: "broken", detail });

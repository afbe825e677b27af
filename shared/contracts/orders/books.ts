import { z } from "zod";
import { dailyIncomeSchema } from "../analytics";
import { defineContract } from "../contract";
import { id, orBlank, timeZone } from "../fields";
import { calendarDate } from "../hours";
import { exportOrdersContract, orderSchema } from "./orders";

export const incomeContract = defineContract({
  method: "GET",
  path: "product/getIncome",
  access: "admin",
  summary: "Sales and refunds for each day and currency: an agent's, or the whole team's",
  input: z.object({
    agentId: orBlank(id),
    timezone: timeZone.default("UTC"),
    days: z.coerce.number<number>().int().min(1).max(366).default(30),
  }),
  output: z.object({
    days: dailyIncomeSchema,
    /** The latest 100. */
    transactions: z.array(orderSchema),
  }),
});
export type Income = z.output<typeof incomeContract.output>;

export const exportMovementsContract = defineContract({
  method: "POST",
  path: "product/exportMovements",
  access: "admin",
  summary: "Each payment, refund and chargeback as a row of CSV, oldest first, for a bookkeeper",
  input: z.object({
    agentId: orBlank(id),
    timezone: timeZone.default("UTC"),
    /** The first and last days, in that zone. */
    from: orBlank(calendarDate),
    to: orBlank(calendarDate),
  }),
  output: exportOrdersContract.output,
});

import type { Income } from "@/shared/contracts/orders/books";
import { formatMoney } from "@/shared/money/money";
import { Figure, shortDate } from "./figure";

interface Props {
  income: Income["days"];
  /** Every day of the period. */
  dates: string[];
}

/** Income net of refunds, with a chart for each currency: they are never added together. */
export function IncomeCharts({ income, dates }: Props) {
  return [...new Set(income.map(({ currency }) => currency))].map((currency) => {
    const days = income.filter((day) => day.currency === currency);
    const money = (minor: number) => formatMoney({ minor, currency });
    const sumOf = (field: "sales" | "refunds") => days.reduce((sum, day) => sum + day[field], 0);
    const nets = new Map(days.map(({ date, sales, refunds }) => [date, sales - refunds]));
    return (
      <Figure
        key={currency}
        label={`Net income, ${currency}`}
        total={money(sumOf("sales") - sumOf("refunds"))}
        note={`${money(sumOf("sales"))} in sales, ${money(sumOf("refunds"))} refunded. Before providers' fees.`}
        points={dates.map((date) => ({ name: shortDate(date), value: nets.get(date) ?? 0 }))}
        format={money}
      />
    );
  });
}

import { Panel } from "@/dashboard/shell/page";
import { dayAt, toIsoDate } from "@/shared/booking/time";
import { browserZone, nameOfDay } from "@/shared/booking/words";
import type { Income } from "@/shared/contracts/orders";
import { formatMoney } from "@/shared/money/money";

const SHORT_DAY = { day: "numeric", month: "short" } as const;

interface Props {
  currency: string;
  days: Income["days"];
  dayCount: number;
  now: number;
}

/** One currency's income, net of refunds, with a bar for each day. Currencies are never added together. */
export function IncomeChart({ currency, days, dayCount, now }: Props) {
  const money = (minor: number) => formatMoney({ minor, currency });
  const sumOf = (field: "sales" | "refunds") => days.reduce((sum, day) => sum + day[field], 0);
  const today = dayAt(now, browserZone());
  const bars = Array.from({ length: dayCount }, (_, index) => {
    const day = today - dayCount + 1 + index;
    const found = days.find(({ date }) => date === toIsoDate(day));
    return { day, net: (found?.sales ?? 0) - (found?.refunds ?? 0) };
  });
  const top = Math.max(1, ...bars.map(({ net }) => net));
  const bottom = Math.min(0, ...bars.map(({ net }) => net));

  return (
    <Panel className="gap-4 p-4">
      <div>
        <h2 className="text-[0.8125rem] text-ink-muted">Net income, {currency}</h2>
        <p className="text-2xl font-semibold tracking-tight tabular-nums">
          {money(sumOf("sales") - sumOf("refunds"))}
        </p>
        <p className="text-[0.8125rem] text-ink-muted">
          {money(sumOf("sales"))} in sales, {money(sumOf("refunds"))} refunded. Before providers'
          fees.
        </p>
      </div>
      <div className="text-xs text-ink-muted">
        <p className="border-b border-dashed pb-1 tabular-nums">{money(top)}</p>
        <svg
          aria-hidden
          viewBox={`0 ${-top} ${dayCount} ${top - bottom}`}
          preserveAspectRatio="none"
          className="h-36 w-full border-b"
        >
          {bars.map(({ day, net }, index) => (
            <rect
              key={day}
              x={index + 0.12}
              width={0.76}
              y={Math.min(0, -net)}
              height={Math.abs(net)}
              className={net < 0 ? "fill-danger" : "fill-accent"}
            >
              <title>{`${nameOfDay(day, SHORT_DAY)}: ${money(net)}`}</title>
            </rect>
          ))}
        </svg>
        <p className="flex justify-between pt-1">
          <span>{nameOfDay(today - dayCount + 1, SHORT_DAY)}</span>
          <span>Today</span>
        </p>
      </div>
    </Panel>
  );
}

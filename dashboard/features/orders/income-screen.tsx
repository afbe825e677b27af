import { Download, Wallet } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "react-router";
import { useActiveAgent } from "@/components/agents/use-agents";
import { onOrdersChange } from "@/components/books/use-orders";
import { Loaded } from "@/components/session/loaded";
import { useAction, useCall } from "@/components/session/queries";
import { useSession } from "@/components/session/session";
import { Button, buttonClass } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import { EmptyState, Failure } from "@/components/ui/states";
import { toast } from "@/components/ui/toasts";
import { IncomeCharts } from "@/dashboard/shell/income-chart";
import { Page, Panel } from "@/dashboard/shell/page";
import { PageTabs } from "@/dashboard/shell/page-tabs";
import { incomeContract } from "@/shared/contracts/orders/books";
import { payOutContract, stripeBalanceContract } from "@/shared/contracts/payments";
import { formatMoney, type Money } from "@/shared/money/money";
import { AGENT_INCOME_PATH, INCOME_PATH, MANAGE_PRODUCTS_PATH } from "@/shared/paths/selling";
import { dayAt, toIsoDate } from "@/shared/time/time";
import { ExportMovements } from "./export-movements";
import { OrderList } from "./order-list";

const PERIODS = ["7", "30", "90", "365"].map((value) => ({ value, label: `${value} days` }));
const TABS = [
  { label: "Whole team", path: INCOME_PATH },
  { label: "This agent", path: AGENT_INCOME_PATH },
];

export default function IncomeScreen() {
  const { agentId, timezone } = useActiveAgent();
  const isOwner = useSession().profile.role === "owner";
  const isTeams = useLocation().pathname === INCOME_PATH;
  const [period, setPeriod] = useState("30");
  const [isExporting, setIsExporting] = useState(false);
  const income = useCall(
    incomeContract,
    { agentId: isTeams ? undefined : agentId, timezone, days: Number(period) },
    onOrdersChange,
  );
  const { days = [], transactions = [] } = income.data ?? {};
  const firstDay = dayAt(income.dataUpdatedAt, timezone) - Number(period) + 1;
  const dates = Array.from({ length: Number(period) }, (_, index) => toIsoDate(firstDay + index));

  return (
    <Page
      title="Income"
      actions={
        <div className="flex flex-wrap items-center gap-2">
          <Segmented label="Period" options={PERIODS} value={period} onChange={setPeriod} />
          <Button icon={Download} disabled={!income.data} onClick={() => setIsExporting(true)}>
            Export for your bookkeeper
          </Button>
        </div>
      }
    >
      <PageTabs label="Income" tabs={TABS} />
      <Loaded query={income} what="income" failureTitle="Failed to fetch transactions" />
      {income.data && days.length === 0 && (
        <Panel>
          <EmptyState
            icon={Wallet}
            title="No income in this period"
            hint="Paid orders and bookings are counted here."
          >
            <Link to={MANAGE_PRODUCTS_PATH} className={buttonClass()}>
              See your products
            </Link>
          </EmptyState>
        </Panel>
      )}
      <IncomeCharts income={days} dates={dates} />
      {isTeams && isOwner && <StripeBalance />}
      {transactions.length > 0 && (
        <section className="flex flex-col gap-3">
          <h2 className="font-semibold">Latest transactions</h2>
          <Panel>
            <OrderList label="Transactions" orders={transactions} />
          </Panel>
        </section>
      )}
      {isExporting && (
        <ExportMovements
          agentId={isTeams ? undefined : agentId}
          timezone={timezone}
          period={{ from: dates[0] ?? "", to: dates.at(-1) ?? "" }}
          onClose={() => setIsExporting(false)}
        />
      )}
    </Page>
  );
}

const listMoney = (amounts: Money[]) => amounts.map(formatMoney).join(", ") || "Nothing";

function StripeBalance() {
  const { data: balance, error } = useCall(stripeBalanceContract, {});
  const payOut = useAction(payOutContract, {
    refreshes: [stripeBalanceContract],
    onSuccess: ({ paidOut }) => toast.success(`${listMoney(paidOut)} is on its way to your bank`),
  });
  if (!balance) return <Failure title="Failed to read your Stripe balance" error={error} />;
  return (
    <Panel className="gap-3 p-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="font-semibold">Stripe balance</h2>
          <p className="text-ink-muted">
            {listMoney(balance.available)} available · {listMoney(balance.pending)} pending
          </p>
        </div>
        <Button
          isBusy={payOut.isPending}
          disabled={!balance.available.some(({ minor }) => minor > 0)}
          onClick={() => payOut.mutate({})}
        >
          Pay out to my bank
        </Button>
      </div>
      <Failure title="Failed to cash out via Stripe" error={payOut.error} />
    </Panel>
  );
}

import { Suspense } from "react";
import { lazyPart } from "./lazy-part";

export interface ChartProps {
  /** Names what is measured, such as "Leads". */
  label: string;
  /** In order. A null value is passed over. */
  points: { name: string; value: number | null }[];
  /** Bars suit amounts, and a line suits a rate. */
  shape?: "bars" | "line";
  /** Fixes the top of the scale. */
  most?: number;
  format?: (value: number) => string;
}

const Plot = lazyPart(() => import("./chart-plot"));

/** Figures over time. Its library loads when the first one is shown, into space kept for it. */
export function Chart(props: ChartProps) {
  return (
    <div className="h-40 min-w-0 text-xs tabular-nums">
      <Suspense>
        <Plot {...props} />
      </Suspense>
    </div>
  );
}

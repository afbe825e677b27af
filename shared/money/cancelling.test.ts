import { expect, test } from "vitest";
import { t } from "@/shared/labels/labels";
import { describeRule } from "./cancelling";

test("someone who pays later is not told that money they never paid is kept", () => {
  const terms = { currency: "GBP", total: 2200, upFront: 2200 };
  expect(describeRule(t, { ...terms, method: "stripe" }, "Friday")).toContain("£22.00 is kept");
  expect(describeRule(t, { ...terms, method: "payLater" }, "Friday")).toBe(
    "Cancel by Friday for a full refund of anything you have paid. Until you pay, cancelling costs nothing.",
  );
});

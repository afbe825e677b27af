import { attempt } from "../storage";

const MARK = "#from-widget";

/** The address of an order's page, for a tab that the widget opens. */
export const besideWidget = (orderPath: string) => orderPath + MARK;

/** The tab remembers, since a payment provider sends the buyer back without the mark. */
export function isBesideWidget() {
  const key = `frontdesk:from-widget:${location.pathname}`;
  if (location.hash !== MARK) return !!attempt(() => sessionStorage.getItem(key));
  attempt(() => sessionStorage.setItem(key, "yes"));
  return true;
}

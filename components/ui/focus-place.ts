const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";

/** Where an element stood, in a form that outlasts it. */
export type Place = ReturnType<typeof placeOf>;

export function placeOf(element: HTMLElement) {
  const trail = [];
  for (let child = element; child.parentElement; child = child.parentElement)
    trail.push({ parent: child.parentElement, child, before: child.previousElementSibling });
  return { element, trail };
}

export const isShown = (element: Element) => element.getClientRects().length > 0;

export const canTakeFocus = (element: Element) => isShown(element) && !element.matches(":disabled");

const follows = (control: Element, mark: Element) =>
  !mark.contains(control) &&
  !!(mark.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING);

/** The control that took a vanished one's place, or else the nearest before it. */
export function findNeighbour({ trail }: Place) {
  for (const { parent, child, before } of trail.filter((step) => isShown(step.parent))) {
    // What is on its way may be the right one.
    if ([...parent.querySelectorAll("[data-loading]")].some(isShown)) break;
    const controls = [...parent.querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (control) => control.tabIndex >= 0 && canTakeFocus(control),
    );
    const mark = [child, before].find((each) => each?.isConnected);
    const next = controls.find((control) => !mark || follows(control, mark));
    // A chat goes on to its composer, never back into its history.
    const isInChat = parent.role === "log" || parent.querySelector("[role=log]");
    const neighbour = next ?? (isInChat ? undefined : controls.at(-1));
    if (neighbour) return neighbour;
  }
  return undefined;
}

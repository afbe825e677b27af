const PANEL_NAME =
  /accordion|collaps|faq|answer|toggle|expand|read-?more|(?:^|[\s_-])(?:tabs?|tabpanel|slide)(?:$|[\s_-])/i;
const TARGET_ATTRIBUTES = ["aria-controls", "data-target", "data-bs-target"];

const isNamedAsPanel = (element: Element | null) =>
  PANEL_NAME.test(element?.getAttribute("class") ?? "");

function followsToggle({ previousElementSibling: previous }: Element) {
  if (!previous) return false;
  return (
    previous.hasAttribute("aria-expanded") ||
    previous.firstElementChild?.hasAttribute("aria-expanded") ||
    previous.textContent.trimEnd().endsWith("?")
  );
}

/** Tells a closed accordion or tab, which a reader can open, from text that is hidden for good. */
export function closedPanelsIn(document: Document) {
  const toggles = document.querySelectorAll(TARGET_ATTRIBUTES.map((name) => `[${name}]`).join());
  const controlledIds = new Set(
    [...toggles].flatMap((toggle) =>
      TARGET_ATTRIBUTES.flatMap((name) => toggle.getAttribute(name)?.split(/[\s#]+/) ?? []),
    ),
  );
  return (element: Element) =>
    element.getAttribute("role") === "tabpanel" ||
    element.getAttribute("hidden") === "until-found" ||
    controlledIds.has(element.getAttribute("id") || "#") ||
    isNamedAsPanel(element) ||
    isNamedAsPanel(element.parentElement) ||
    followsToggle(element);
}

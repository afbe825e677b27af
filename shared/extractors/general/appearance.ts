export type Appearance = "hidden" | "inline" | "apart";

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const HIDING_CLASS = /^(?:hidden|hide|d-none|is-hidden|invisible|w-condition-invisible)$/;
const SHOWN_ON_WIDE_SCREENS = /\b(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)/;

/** Names (`.class`, `#id`) that the page's own styles hide and never show again. */
function namesHiddenByStyles(document: Document) {
  const [hidden, shown] = [new Set<string>(), new Set<string>()];
  function read(rules: CSSRuleList, isConditional: boolean) {
    for (const rule of Array.from(rules) as Partial<CSSStyleRule>[]) {
      if (rule.cssRules) read(rule.cssRules, true);
      const display = rule.style?.getPropertyValue("display");
      if (!display) continue;
      for (const selector of rule.selectorText?.split(",") ?? []) {
        if (display !== "none") selector.match(/[.#][\w-]+/g)?.forEach((name) => shown.add(name));
        else if (!isConditional) hidden.add(selector.trim());
      }
    }
  }
  for (const sheet of Array.from(document.styleSheets)) read(sheet.cssRules, false);
  return new Set([...hidden].filter((name) => !shown.has(name)));
}

/** jsdom computes styles far too slowly, and has no linked sheets, so we go by the markup. */
function appearanceFromMarkup(document: Document) {
  const hiddenNames = namesHiddenByStyles(document);
  // Some pages arrive hidden, whole or in streamed parts, for a script that we never run to reveal.
  const [title, otherTitle] = document.querySelectorAll("h1");
  const awaitsScript = (element: Element) =>
    /^S:\w+$/.test(element.getAttribute("id") ?? "") ||
    (title !== undefined && !otherTitle && element.contains(title));

  return (element: Element): Appearance => {
    const classes = element.getAttribute("class") ?? "";
    const isHidden =
      element.hasAttribute("hidden") ||
      HIDING_STYLE.test(element.getAttribute("style") ?? "") ||
      hiddenNames.has(`#${element.getAttribute("id")}`) ||
      (classes
        .split(/\s+/)
        .some((name) => HIDING_CLASS.test(name) || hiddenNames.has(`.${name}`)) &&
        !SHOWN_ON_WIDE_SCREENS.test(classes));
    return isHidden && !awaitsScript(element) ? "hidden" : "inline";
  };
}

/** How each element of this document shows. */
export function appearanceIn(document: Document): (element: Element) => Appearance {
  const view = document.defaultView;
  if (!view || !("checkVisibility" in document.documentElement)) {
    return appearanceFromMarkup(document);
  }
  return (element) => {
    const { display, visibility } = view.getComputedStyle(element);
    if (display === "none") return "hidden";
    // Everything in a closed panel inherits its invisibility; the panel alone is judged.
    const { parentElement: parent } = element;
    if (
      visibility === "hidden" &&
      parent &&
      view.getComputedStyle(parent).visibility !== "hidden"
    ) {
      return "hidden";
    }
    return display === "inline" || display === "contents" ? "inline" : "apart";
  };
}

// What the web calls its furniture. Names are matched against the words of an id and classes.
const anyOf = (...names: string[]) => new RegExp(String.raw`\b(?:${names.join("|")})\b`);

export const CHROME_ROLE = anyOf(
  "navigation|banner|contentinfo|dialog|alertdialog|search",
  "menu|menubar|toolbar|tooltip|listbox",
);

export const CHROME_NAME = anyOf(
  "consent|gdpr|onetrust|cookie (?:banner|notice|bar|law|policy)",
  "modal|popup|popover|offcanvas|mini ?cart|cart drawer|newsletter",
  "navbar|top ?bar|masthead|site header|announcement bar|breadcrumbs?|pagination|pager|facets?",
  "skip (?:link|to|nav)|sr only|visually ?hidden|screen reader|material (?:icons|symbols)",
  "related|recommendations?|recommended (?:products|posts)|upsells?|cross sell|recently viewed",
  "comments|advert|advertisement",
);

/** Also what a business may sell, or call a part of a card. A price inside saves these. */
export const LIKELY_CHROME_NAME = anyOf(
  "footer|colophon|copyright|drawer|announcement",
  "share|sharing|social|feedback|filters?|ads",
);

/** Also the names of content, such as a café's menu, so they count only where links abound. */
export const NAVIGATION_NAME = anyOf(
  "nav|navigation|menu|submenu|megamenu|dropdown|sidebar|header|tags|links",
);

export const BUTTON_NAME = anyOf("btn|button");

/** The opening words of a section that leads away from the page. */
export const ASIDE_HEADING = new RegExp(
  `^${
    anyOf(
      "related|similar|recently viewed|recommended for you|frequently bought",
      "you (?:may|might) (?:also )?(?:like|be interested)|customers (?:also|who)|people also",
      "more (?:from|like this|articles|stories|posts)|(?:recent|latest|popular) (?:posts|articles)",
      "keep (?:reading|exploring)|read next|on this page|was this|leave a (?:reply|comment)",
      "share (?:this|on)|follow us|subscribe to our|sign up (?:for|to) our|join our (?:newsletter|mailing)",
    ).source
  }`,
  "i",
);

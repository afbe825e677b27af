import { type Box, contains, findAll, without } from "./box";

const CHROME_TAGS = /^(?:nav|aside|footer|dialog)$/;
const CHROME_ROLES = /^(?:navigation|banner|contentinfo|complementary|dialog|alertdialog|search)$/;
const CHROME_NAMES = /\b(?:cookies?|consent|modal|popup|newsletter|breadcrumbs?|footer|navbar)\b/;

export function removeClutter(page: Box) {
  const [main = page] = findAll(page, ({ tag, role }) => tag === "main" || role === "main");
  return without(main, (box) => {
    if (contains(box, ({ tag }) => tag === "h1")) return false;
    if (box.tag === "button") return !box.isToggle;
    return CHROME_TAGS.test(box.tag) || CHROME_ROLES.test(box.role) || CHROME_NAMES.test(box.names);
  });
}

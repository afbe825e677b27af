import { valuesOf } from "./headers";
import type { Parsed } from "./parse-mail.worker";
import type { Verifier } from "./servers";

const LONGEST_HEADER = 5000;

/** A sender chooses some of what is quoted or in brackets, which could pass for a result. */
function clausesOf(header: string) {
  let text = header.toLowerCase().replace(/"(?:[^"\\]|\\.)*"/g, "");
  for (let before = ""; before !== text;) [before, text] = [text, text.replace(/\([^()]*\)/g, " ")];
  return /["()]/.test(text) ? [] : text.split(";").map((clause) => clause.trim().split(/\s+/));
}

/** Whether the mailbox's own server found that the mail is from this domain. */
export function passesDmarc(mail: Pick<Parsed, "headers">, domain: string, verifier?: Verifier) {
  const header = valuesOf(mail, "authentication-results").find(
    (value) => verifier?.isTopmost ?? value.toLowerCase().split(/[\s;]/)[0] === verifier?.name,
  );
  if (!header || header.length > LONGEST_HEADER) return false;
  const [result, ...others] = clausesOf(header).filter(([method]) => method?.startsWith("dmarc="));
  return (
    others.length === 0 && result?.[0] === "dmarc=pass" && result.includes(`header.from=${domain}`)
  );
}

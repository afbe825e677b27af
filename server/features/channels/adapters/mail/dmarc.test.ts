import { expect, test } from "vitest";
import { passesDmarc } from "./dmarc";

const PASS = "dmarc=pass (p=REJECT) header.from=example.com";
const OURS = { name: "mx.google.com" };
const TOPMOST = { isTopmost: true };

test.each([
  [true, OURS, [`mx.google.com; spf=pass (a; b) smtp.mailfrom=x@example.com; ${PASS}`]],
  [true, OURS, ["filter.example; none", `mx.google.com; ${PASS}`]],
  [
    true,
    TOPMOST,
    ["spf=pass (sender IP is 192.0.2.1);dmarc=pass action=none header.from=example.com;"],
  ],
  [false, undefined, [`mx.google.com; ${PASS}`]],
  [false, OURS, [`mx.google.com.forger.example; ${PASS}`]],
  [false, OURS, ["mx.google.com; spf=fail", `mx.google.com; ${PASS}`]],
  [false, TOPMOST, ["spf=fail", PASS]],
  [false, OURS, [`mx.google.com; ${PASS}.forger.example`]],
  [false, OURS, ["mx.google.com; dmarc=bestguesspass header.from=example.com"]],
  [false, OURS, [`mx.google.com; spf=pass smtp.mailfrom="a;${PASS} ;"@forger.example`]],
  [false, OURS, [`mx.google.com; spf=pass (of (a); ${PASS} ;)`]],
  [false, OURS, [`mx.google.com; ${PASS}; dmarc=fail header.from=example.com`]],
])("%s for %j and %j", (passes, verifier, values) => {
  const headers = values.map((value) => ({ name: "authentication-results", value }));
  expect(passesDmarc({ headers }, "example.com", verifier)).toBe(passes);
});

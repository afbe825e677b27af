// Import this first. Our pages' security policy forbids `eval`, and zod's probe for it would be
// reported as a violation on every load.
import { config } from "zod";

config({ jitless: true });

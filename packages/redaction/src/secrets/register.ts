import { RedactionError } from "../errors.ts";
import type { Anchors } from "../search/anchors.ts";
import { partsOf, unwrap } from "./parts.ts";
import { characterCount, SHORTEST_SECRET, spellingsOf } from "./spellings.ts";

const LONGEST_SECRET = 256 * 1024;

/** Checks a secret, and adds the spellings of all its parts. */
export function register(anchors: Anchors, secret: unknown, label: string | undefined): void {
  const subject = label === undefined ? "A secret" : `The secret ${label}`;
  if (typeof secret !== "string") {
    const given = secret === null ? "null" : typeof secret;
    throw new RedactionError("invalid_input", `${subject} must be a string, not ${given}. Check that it is set.`);
  }
  if (secret.length > LONGEST_SECRET) {
    const advice = "Register the keys inside it instead.";
    throw new RedactionError("secret_too_long", `${subject} is longer than ${LONGEST_SECRET} characters. ${advice}`);
  }
  const value = unwrap(secret);
  if (characterCount(value) < SHORTEST_SECRET) {
    throw new RedactionError(
      "secret_too_short",
      `${subject} is shorter than ${SHORTEST_SECRET} characters, so masking it would damage ordinary text. Use a longer value.`,
    );
  }
  for (const part of partsOf(value)) {
    anchors.addSpellings(spellingsOf(part.value, part.allowsFragments), label ?? "secret");
  }
}

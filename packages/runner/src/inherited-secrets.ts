import { existsSync } from "node:fs";

const CREDENTIAL_NAME = /(?:^|_)(?:KEY|APIKEY|TOKEN|SECRET|PASS|PAT)$|PASSW(?:OR)?D$|BEARER_TOKEN/i;
// Shorter values are placeholders such as "none" or "postgres", whose masking would make findings of ordinary text.
const SHORTEST_DECLARED = 8;
const SHORTEST_GUESSED = 16;

/**
 * The credentials that every cell and its children inherit, and so can print before any cell has asked for them:
 * the variables that a suite declares, and those that are named like a credential.
 */
export function inheritedSecrets(declared: string[] = []): [name: string, value: string][] {
  return Object.entries(process.env as Record<string, string>).filter(([name, value]) => {
    const length = value.replace(/[\s"'`]/g, "").length;
    if (declared.includes(name)) return length >= SHORTEST_DECLARED;
    // SSH_KEY and its like often hold a path.
    return length >= SHORTEST_GUESSED && CREDENTIAL_NAME.test(name) && !existsSync(value);
  });
}

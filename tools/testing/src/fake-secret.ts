import { randomBytes } from "node:crypto";

/** A made-up key with no vendor's shape, so that only its registration can mask it. */
export function fakeSecret(): string {
  return `k${randomBytes(30).toString("base64url").replace(/[-_]/g, "x")}`;
}
